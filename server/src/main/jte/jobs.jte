@import io.jobsift.schemas.CauseKind
@import io.jobsift.schemas.JobState
@import io.jobsift.schemas.Report
@import java.util.List
@param JobsPage.View view
!{Address address = view.frame().address();}
@template.layout(frame = view.frame(), content = @`
  <div class="heading">
    <h1>Jobs</h1>
    <form class="filters" action="/" role="search">
      <input type="search" name="job" value="${address.get("job")}" placeholder="Id or name, with *" aria-label="Job id or name" data-focus>
      @if(view.frame().operator())
        <input type="search" name="owner" value="${address.get("owner")}" placeholder="Owner" aria-label="Owner" size="10">
      @endif
      <input type="search" name="host" value="${address.get("host")}" placeholder="Host" aria-label="Host" size="10">
      <select name="kind" aria-label="Kind of cause">
        <option value>Any cause</option>
        @for(CauseKind kind : CauseKind.values())
          <option selected="${kind.label().equalsIgnoreCase(address.get("kind"))}">${kind.label()}</option>
        @endfor
      </select>
      <select name="state" aria-label="State">
        <option value>Any state</option>
        @for(JobState state : JobState.values())
          <option selected="${state.label().equalsIgnoreCase(address.get("state"))}">${state.label()}</option>
        @endfor
      </select>
      @template.timePicker(address = address)
      @for(String name : List.of("verdict", "rule", "cluster", "incident"))
        <input type="hidden" name="${name}" value="${address.get(name)}">
      @endfor
      <button>Filter</button>
    </form>
  </div>
  @if(view.problem() != null)
    @template.problem(view.problem())
  @endif
  <section class="card" id="jobs" data-live hidden="${view.problem() != null}">
    <nav class="tabs" aria-label="Verdicts">
      <a href="${address.filter("verdict", null).href()}" aria-current="${view.chosen() == null ? "true" : null}">All <b>${Figures.number(view.total())}</b></a>
      @for(JobsPage.Tab tab : view.tabs())
        <a class="${tab.verdict()}" href="${address.filter("verdict", tab.verdict()).href()}" aria-current="${view.chosen() == tab.verdict() ? "true" : null}">@template.icon(tab.verdict().name())${tab.verdict()} <b>${Figures.number(tab.jobs())}</b></a>
      @endfor
      @for(String name : List.of("rule", "cluster", "incident"))
        @if(address.get(name) != null)
          <a class="chip" href="${address.filter(name, null).href()}" title="Remove this filter">${name}: ${address.get(name)} ×</a>
        @endif
      @endfor
    </nav>
    @if(!view.page().items().isEmpty())
      <table class="rows jobs">
        <thead>
          <tr><th>Verdict</th><th>Job</th><th>What happened</th><th>Cause</th><th>Owner</th><th>State</th><th class="number">Age</th></tr>
        </thead>
        <tbody>
          @for(Report report : view.page().items())
            @template.jobRow(report, view.frame())
          @endfor
        </tbody>
      </table>
    @elseif(address.parameters().isEmpty())
      <div class="empty">
        <h2>No jobs yet</h2>
        <p>Run a job through jobsift, or ship a log that you have. It shows here within seconds.</p>
        <pre>jobsift run -- mpirun -n 4 ./solver&#10;jobsift ship --once job.log</pre>
        @if(!view.frame().operator())
          <p>You see the jobs whose owner is <b>${view.frame().caller().name()}</b>.</p>
        @endif
      </div>
    @else
      <div class="empty">
        <h2>No job passes these filters</h2>
        <p>Widen the time range, or put <code>*</code> in a name for any characters.</p>
        <p><a class="button" href="/">Clear the filters</a></p>
      </div>
    @endif
    @template.pager(address = address, page = view.page())
  </section>
`)
