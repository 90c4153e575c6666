@import io.jobsift.schemas.Event
@import io.jobsift.schemas.Finding
@param ReportView sheet
@param long allRanks
<section class="card">
  <header><h2>Timeline</h2><span class="faint">${Figures.count(sheet.report().findings().size(), "finding")}, in the order of their first lines</span></header>
  <table class="rows timeline">
    <thead>
      <tr><th>When</th><th>Role</th><th>Finding</th><th class="number">Lines</th><th>Said by</th></tr>
    </thead>
    <tbody>
      @for(Finding finding : sheet.timeline())
        !{Ranks ranks = Ranks.parse(finding.ranks());}
        <tr class="${finding.role().label()}">
          <td class="when">
            @if(ReportView.hasRawLine(finding))
              <a data-row data-opens href="${Address.line(sheet.report().key(), ReportView.quote(finding)).href()}" title="${finding.source()}">line ${Figures.number(finding.line())}</a>
            @else
              <span class="faint">${finding.source() == null ? "no line" : LogText.visible(finding.source())}</span>
            @endif
            @if(finding.time() != null)
              <div class="faint">@template.time(finding.time(), "clock")</div>
            @endif
          </td>
          <td><span class="role ${finding.role().label()}">${finding.role().label()}</span></td>
          <td class="wide">
            <b title="${finding.advice()}">${LogText.visible(finding.title())}</b>
            <span class="faint rule">${finding.rule()}</span>
            <code class="message">${LogText.visible(finding.text())}</code>
            @if(finding.detail() != null)
              <code class="message faint">${LogText.visible(finding.detail())}</code>
            @endif
            @if(!finding.because().isEmpty())
              <p class="faint">${LogText.visible(finding.because())}</p>
            @endif
          </td>
          <td class="number" data-unit="${finding.count() == 1 ? "line" : "lines"}">${finding.count() == 0 ? "" : Figures.number(finding.count())}</td>
          <td class="speakers">
            <span title="${finding.ranks()}">${ranks.ranges().isEmpty() && finding.processes() > 1 ? Figures.count(finding.processes(), "process") : ranks.text()}</span>
            @template.hosts(hosts = finding.hosts())
            @if(!ranks.ranges().isEmpty())
              <svg class="bar ranks" aria-hidden="true">
                @for(Event.Range range : ranks.ranges())
                  <rect x="${Figures.percent(range.gte(), allRanks)}" width="${Figures.percent(Math.max(range.lte() - range.gte() + 1.0, allRanks / 100.0), allRanks)}" height="100%"/>
                @endfor
              </svg>
            @endif
          </td>
        </tr>
      @endfor
    </tbody>
  </table>
</section>
