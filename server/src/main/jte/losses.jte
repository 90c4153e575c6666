@import io.jobsift.search.read.CauseCost
@import io.jobsift.search.read.LossReport
@param LossReport losses
@param Address jobs
!{double lost = losses.lost().nodeHours();}
<section class="card" id="losses">
  <header><h2>Node-hours lost</h2><span class="faint">what invalid and suspect jobs ran for</span></header>
  @if(losses.lost().jobs() == 0)
    <p class="empty">No job was invalid or suspect in this time. Widen the range to look further back.</p>
  @else
    <dl class="facts large padded">
      <div><dt>Node-hours</dt><dd>${Figures.tenths(lost)} of ${Figures.tenths(losses.all().nodeHours())}</dd></div>
      <div><dt>Jobs</dt><dd>${Figures.number(losses.lost().jobs())} of ${Figures.number(losses.all().jobs())}</dd></div>
    </dl>
    @if(!losses.causes().isEmpty())
      <table class="rows causes">
        <thead><tr><th>By cause</th><th class="number">Jobs</th><th class="number">Node-hours</th><td></td></tr></thead>
        <tbody>
          @for(CauseCost cause : losses.causes())
            @template.lossRow(name = @`<a data-row href="${jobs.with("rule", cause.rule()).href()}" title="${cause.rule()}">${LogText.visible(cause.title())}</a>@if(cause.kind() != null) <span class="tag">${cause.kind().label()}</span>@endif`, jobs = cause.jobs(), nodeHours = cause.nodeHours(), lost = lost)
          @endfor
        </tbody>
      </table>
    @endif
    @if(!losses.owners().isEmpty())
      <table class="rows causes">
        <thead><tr><th>By owner</th><th class="number">Jobs</th><th class="number">Node-hours</th><td></td></tr></thead>
        <tbody>
          @for(LossReport.Share owner : losses.owners())
            @template.lossRow(name = @`<a href="${jobs.with("owner", owner.name()).href()}">${LogText.visible(owner.name())}</a>`, jobs = owner.jobs(), nodeHours = owner.nodeHours(), lost = lost)
          @endfor
        </tbody>
      </table>
    @endif
    @if(!losses.hosts().isEmpty())
      <table class="rows causes">
        <thead><tr><th>By the host that the cause names</th><th class="number">Jobs</th><th class="number">Node-hours</th><td></td></tr></thead>
        <tbody>
          @for(LossReport.Share host : losses.hosts())
            @template.lossRow(name = @`<a href="${jobs.with("host", host.name()).href()}">${LogText.visible(host.name())}</a>`, jobs = host.jobs(), nodeHours = host.nodeHours(), lost = lost)
          @endfor
        </tbody>
      </table>
    @endif
    @if(!losses.unexplained().isEmpty())
      <table class="rows causes">
        <thead><tr><th>Commonest failures that no rule explains</th><th class="number">Jobs</th><th class="number">Node-hours</th><td></td></tr></thead>
        <tbody>
          @for(LossReport.Unexplained failure : losses.unexplained())
            @template.lossRow(name = @`<a href="${Address.job(failure.key()).href()}" title="The latest such job"><code class="message">${LogText.visible(failure.text())}</code></a>`, jobs = failure.jobs(), nodeHours = failure.nodeHours(), lost = lost)
          @endfor
        </tbody>
      </table>
    @endif
  @endif
</section>
