@import io.jobsift.search.Page
@param Address address
@param Page<?> page
@param String first = "Newest"
@param String next = "Older"
@param String anchor = ""
@if(address.get("after") != null || page.next() != null)
  <nav class="pager" aria-label="Pages">
    @if(address.get("after") != null)
      <a class="button" href="${address.with("after", null).href() + anchor}">← ${first}</a>
    @endif
    @if(page.next() != null)
      <a class="button" rel="next" href="${address.with("after", page.next()).href() + anchor}">${next} →</a>
    @endif
  </nav>
@endif
