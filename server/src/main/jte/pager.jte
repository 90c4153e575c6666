@import io.jobsift.search.client.Page
@param Address address
@param Page<?> page
@param String cursor = "after"
@param String anchor = ""
@if(address.get(cursor) != null || page.next() != null)
  <nav class="pager" aria-label="Pages">
    @if(address.get(cursor) != null)
      <a class="button" href="${address.with(cursor, null).href()}${anchor}">← Newest</a>
    @endif
    @if(page.next() != null)
      <a class="button" rel="next" href="${address.with(cursor, page.next()).href()}${anchor}">Older →</a>
    @endif
  </nav>
@endif
