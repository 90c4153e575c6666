@import io.jobsift.schemas.Incident
@param FleetPage.View view
@template.layout(frame = view.frame(), content = @`
  @template.fleetHeading(view.frame().address())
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
        <section class="card" id="resolved">
          <header><h2>Resolved</h2><span class="faint">${Figures.number(view.resolved().total())}</span></header>
          @for(Incident incident : view.resolved().items())
            @template.incident(incident, view.frame(), view.silences())
          @endfor
          @template.pager(view.frame().address(), view.resolved(), FleetPage.RESOLVED_AFTER, "#resolved")
        </section>
      @endif
    </div>
    <div id="failures" data-live>
      <section class="card">
        <header><h2>Hosts against time</h2><span class="faint">invalid and suspect jobs whose cause names the host</span></header>
        @template.heatMap(view)
      </section>
      @template.losses(view.losses(), view.jobs())
    </div>
  </div>
`)
