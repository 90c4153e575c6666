@import io.jobsift.schemas.Event
@import io.jobsift.schemas.Role
@import io.jobsift.search.language.Field
@import io.jobsift.search.read.FoldedLine
@param JobPage.View view
!{String key = view.report().key();}
!{JobPage.FoldedPage log = view.log();}
!{boolean paged = log.more() || log.first() > 1;}
<header>
  <h2>Folded log</h2>
  <span class="faint">${Figures.count(view.report().lines(), "line")}${paged || log.lines().isEmpty() ? "" : " in " + Figures.count(log.lines().size(), "message")}</span>
  <span class="links">
    <a href="${Address.of("/search").with("filter", Field.term("key", key)).href()}">Search this job</a>
    <a href="${Address.job(key).href()}/log">Raw log</a>
    <a download href="/api/v1${Address.job(key).href()}/log">Download</a>
  </span>
</header>
@if(log.lines().isEmpty())
  <p class="empty">
    ${paged ? "The folded log ends before this page." : view.report().lines() == 0 ? "The job has printed nothing." : "Its messages are yet to reach the index, or are past retention. The raw log may still be there."}
  </p>
@else
  <table class="rows folded">
    <thead>
      <tr><th class="number">Line</th><th class="number">Times</th><th>Message</th><th>Said by</th></tr>
    </thead>
    <tbody>
      !{String source = null;}
      @for(FoldedLine line : log.lines())
        !{Event event = line.first();}
        !{Role role = new ReportView(view.report()).roleOf(event);}
        @if(!event.source().equals(source))
          !{source = event.source();}
          <tr class="source"><th colspan="4" scope="rowgroup">${LogText.visible(source)}</th></tr>
        @endif
        <tr class="${role == null ? null : role.label()}">
          <td class="number">@template.lineLink(event)</td>
          <td class="number">${line.count() == 1 ? "" : "×" + Figures.number(line.count())}</td>
          <td class="wide"><code class="message">${LogText.visible(event.text())}@template.marks(event, role, line.varies())</code></td>
          <td class="speakers">${Ranks.of(line.ranks()).text(line.sampled())} @template.hosts(hosts = line.hosts(), named = 2)</td>
        </tr>
      @endfor
    </tbody>
  </table>
@endif
@if(log.atLimit())
  <p class="notice">The folded log ends here, at its limit. The raw log and the search have the rest.</p>
@endif
@if(paged)
  <nav class="pager" aria-label="Pages">
    @if(log.first() > 1)
      <a class="button" href="${Address.job(key).href()}#log">← Start</a>
    @endif
    @if(log.more())
      <a class="button" rel="next" href="${Address.job(key).with("from", log.first() + log.lines().size()).href()}#log">Further →</a>
    @endif
  </nav>
@endif
