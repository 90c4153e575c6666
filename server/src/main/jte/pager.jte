@import io.jobsift.search.client.Page
@param Address address
@param Page<?> page
@if(address.get("after") != null || page.next() != null)
  <nav class="pager" aria-label="Pages">
    @if(address.get("after") != null)
      <a class="button" href="${address.with("after", null).href()}">← Newest</a>
    @endif
    @if(page.next() != null)
      <a class="button" rel="next" href="${address.with("after", page.next()).href()}">Older →</a>
    @endif
  </nav>
@endif
