@import io.jobsift.schemas.Incident
@import io.jobsift.search.read.CauseCost
@param FleetPage.View view
@template.layout(frame = view.frame(), content = @`
  <div class="heading">
    <h1>Fleet</h1>
    <form class="filters" action="/fleet">@template.timePicker(view.frame().address(), false)</form>
  </div>
  <div class="fleet">
    <div id="incidents" data-live>
      @if(view.linked() != null)
        <section class="card">
          <header><h2>The incident of your link</h2></header>
          @template.incident(view.linked(), view.frame(), view.silences())
        </section>
      @endif
      <section class="card">
        <header><h2>Open incidents</h2><span class="faint">${Figures.number(view.openCount())}</span></header>
        @for(Incident incident : view.open())
          @template.incident(incident, view.frame(), view.silences())
        @else
          <p class="empty">No incident is open. One opens when a job fails, or when a host or the whole fleet keeps failing jobs.</p>
        @endfor
        @template.pager(address = view.frame().address(), page = view.ofJobs())
      </section>
      @if(view.resolved().total() > 0)
        <section class="card">
          <header><h2>Resolved</h2><span class="faint">the latest ${view.resolved().items().size()} of ${Figures.number(view.resolved().total())}</span></header>
          @for(Incident incident : view.resolved().items())
            @template.incident(incident, view.frame(), view.silences())
          @endfor
        </section>
      @endif
    </div>
    <div id="failures" data-live>
      <section class="card">
        <header><h2>Hosts against time</h2><span class="faint">invalid and suspect jobs whose cause names the host</span></header>
        @template.heatMap(view)
      </section>
      <section class="card">
        <header><h2>Top causes</h2><span class="faint">by the node-hours that their jobs ran for</span></header>
        @if(view.causes().isEmpty())
          <p class="empty">No job was invalid or suspect in this time. Widen the range to look further back.</p>
        @else
          <table class="rows causes">
            <thead><tr><th>Cause</th><th>Kind</th><th class="number">Jobs</th><th class="number">Node-hours</th><td></td></tr></thead>
            <tbody>
              @for(CauseCost cause : view.causes())
                <tr>
                  <td class="wide"><a data-row href="${view.jobs().with("rule", cause.rule()).href()}" title="${cause.rule()}">${LogText.visible(cause.title())}</a></td>
                  <td>@if(cause.kind() != null)<span class="tag">${cause.kind().label()}</span>@endif</td>
                  <td class="number" data-unit="${cause.jobs() == 1 ? "job" : "jobs"}">${Figures.number(cause.jobs())}</td>
                  <td class="number" data-unit="node-hours">${Figures.tenths(cause.nodeHours())}</td>
                  <td class="share">@template.bar(cause.nodeHours(), view.greatestCost())</td>
                </tr>
              @endfor
            </tbody>
          </table>
        @endif
      </section>
    </div>
  </div>
`)
