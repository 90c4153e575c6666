@import io.jobsift.schemas.Event
@import io.jobsift.search.read.SearchHits
@param SearchPage.View view
@param SearchHits hits
!{Address address = view.frame().address();}
@if(hits.page().items().isEmpty())
  <div class="empty">
    <h2>${view.tailing() ? "Waiting for a match" : "Nothing matches"}</h2>
    <p>
      Every word must match a whole word of a message. Try fewer words, or end one with <code>*</code>.
      @if(address.get("since") != null || address.get("until") != null)
        <a href="${address.during(null, null).href()}">Search at any time</a>
      @endif
    </p>
    @template.queryHelp()
  </div>
@else
  <table class="rows hits">
    <thead>
      <tr><th>Time</th><th>Job</th><th class="number">Line</th><th>Message</th><th class="number">Times</th><th>Said by</th></tr>
    </thead>
    <tbody>
      @for(Event event : hits.page().items())
        <tr>
          <td class="faint">@template.time(event.time(), "second")</td>
          <td class="job">@if(!event.key().isEmpty())<a href="${Address.job(event.key()).href()}" title="${event.owner()}">${LogText.visible(event.job())}</a>@endif</td>
          <td class="number">@template.lineLink(event)</td>
          <td class="wide"><code class="message">@for(LogText.Piece piece : LogText.highlight(event.text(), hits.words()))@if(piece.marked())<mark>${piece.text()}</mark>@else${piece.text()}@endif@endfor@template.marks(event, event.role(), event.folded())</code></td>
          <td class="number">${event.count() == 1 ? "" : "×" + Figures.number(event.count())}</td>
          <td class="speakers">${Ranks.of(event.rank()).text()} @template.hosts(hosts = event.host(), named = 2)</td>
        </tr>
      @endfor
    </tbody>
  </table>
@endif
@template.pager(address = address.with("live", null), page = hits.page())
