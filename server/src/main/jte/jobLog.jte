@import io.jobsift.schemas.Event
@import io.jobsift.search.Events
@import java.util.List
@param JobPage.View view
!{String key = view.report().key();}
!{List<FoldedLine> lines = FoldedLine.of(view.events().items());}
!{boolean paged = view.events().next() != null || view.frame().address().get("after") != null;}
<header>
  <h2>Folded log</h2>
  <span class="faint">${Figures.count(view.report().lines(), "line")}${paged ? "; counts are those of this page" : " in " + Figures.count(lines.size(), "message")}</span>
  <span class="links">
    <a href="${Address.search("").with("filter", Events.term("job", view.report().job())).href()}">Search this job</a>
    <a href="${Address.job(key).href()}/log">Raw log</a>
  </span>
</header>
@if(lines.isEmpty())
  <p class="empty">
    ${view.report().lines() == 0 ? "The job has printed nothing." : "Its messages are yet to reach the index, or are past retention. The raw log may still be there."}
  </p>
@else
  <table class="rows folded">
    <thead>
      <tr><th class="number">Line</th><th class="number">Times</th><th>Message</th><th>Said by</th></tr>
    </thead>
    <tbody>
      !{String source = null;}
      @for(FoldedLine line : lines)
        !{Event event = line.first();}
        @if(!event.source().equals(source))
          !{source = event.source();}
          <tr class="source"><th colspan="4" scope="rowgroup">${LogText.visible(source)}</th></tr>
        @endif
        <tr class="${event.role() == null ? null : event.role().label()}">
          <td class="number"><a data-row data-opens href="${Address.line(key, event.source(), event.line()).href()}">${event.line()}</a></td>
          <td class="number">${line.count() == 1 ? "" : "×" + Figures.number(line.count())}</td>
          <td class="wide"><code class="message">${LogText.visible(event.text())}@template.marks(event)</code></td>
          <td class="speakers">${line.ranks().text()} @template.hosts(hosts = line.hosts(), named = 2)</td>
        </tr>
      @endfor
    </tbody>
  </table>
@endif
@template.pager(view.frame().address(), view.events(), "Start", "Further", "#log")
