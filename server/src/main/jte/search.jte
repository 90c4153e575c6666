@import io.jobsift.server.api.Api
@param SearchPage.View view
!{Address address = view.frame().address();}
@template.layout(frame = view.frame(), charts = true, content = @`
  <h1 class="unseen">Search</h1>
  <form class="query" action="/search" role="search">
    <div class="completer">
      <input name="q" value="${view.query()}" aria-label="Query" data-focus autocomplete="off" spellcheck="false" autocapitalize="off"
          placeholder="Words, field:value, or a line pasted from a log"
          role="combobox" aria-autocomplete="list" aria-expanded="false" aria-controls="completions">
      <ul id="completions" class="popover" role="listbox" aria-label="Completions" hidden></ul>
    </div>
    @template.timePicker(address = address)
    <input type="hidden" name="live" value="${address.get("live")}">
    <input type="hidden" name="filter" value="${address.get("filter")}">
    <button class="primary">Search</button>
    @if(!view.filters().terms().isEmpty())
      <p class="chips">
        @for(String term : view.filters().terms())
          <a class="chip" href="${view.without(term).href()}" title="Remove this filter">${LogText.visible(term)} ×</a>
        @endfor
      </p>
    @endif
  </form>
  @if(view.answer() instanceof SearchPage.Malformed malformed)
    <div class="notice INVALID" role="alert">
      <p>${LogText.visible(malformed.message())}</p>
      @if(!malformed.fault().isEmpty())
        <pre>${malformed.before()}<mark class="fault">${malformed.fault()}</mark>${malformed.after()}</pre>
      @endif
    </div>
    <div class="card empty">@template.queryHelp()</div>
  @elseif(view.answer() instanceof SearchPage.Found found)
    <div class="results">
      <section class="card" id="totals" data-live>
        <header>
          <h2>${Figures.count(found.hits().lines(), "line")}</h2>
          <span class="faint">folded into ${Figures.count(found.hits().page().total(), "row")}@if(!view.tailing()), as of @template.time(view.frame().now(), "clock")@endif</span>
          <span class="links">
            @if(found.hits().similar() != null)
              <a href="${address.filter("q", found.hits().similar()).href()}">The same message with other numbers</a>
            @endif
            @if(view.tailing())
              <a href="${address.filter("live", null).href()}">Stop the live tail</a>
            @else
              <a href="${address.filter("live", 1).with("until", null).href()}">Live tail</a>
            @endif
            <a download href="${view.export().href()}">Export CSV@if(found.hits().page().total() > Api.MOST_EXPORTED_ROWS) of the newest ${Figures.count(Api.MOST_EXPORTED_ROWS, "row")}@endif</a>
          </span>
        </header>
        @if(!found.overview().histogram().isEmpty())
          <div class="padded">
            <div class="chart" role="img" aria-label="Matching lines over time" data-bar-seconds="${found.overview().barSeconds()}"
                data-histogram="${io.jobsift.schemas.Json.text(found.overview().histogram())}"></div>
            <p class="caption">Lines per ${Figures.span(found.overview().barSeconds())}. Drag over the bars to narrow the time.</p>
          </div>
        @endif
        @for(String note : found.hits().notes())
          <p class="notice">${LogText.visible(note)}</p>
        @endfor
      </section>
      <section class="card" id="hits" data-live aria-label="Hits">
        @template.searchHits(view, found.hits())
      </section>
      <aside id="facets" data-live aria-label="Facets">
        @template.searchFacets(view, found.overview())
      </aside>
    </div>
  @endif
`)
