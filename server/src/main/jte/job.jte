@import io.jobsift.schemas.Report
@param JobPage.View view
!{Report report = view.report();}
!{ReportView sheet = new ReportView(report);}
@template.layout(frame = view.frame(), charts = true, content = @`
  <div class="heading" id="about" data-live data-settled="${sheet.settled(view.frame().now()) ? "yes" : null}">
    <h1><a class="crumb" href="/">Jobs</a> ${LogText.visible(report.job())}
      @if(report.info().name() != null)
        <span class="name">${LogText.visible(report.info().name())}</span>
      @endif
    </h1>
    <dl class="facts">
      @if(report.owner() != null)
        <div><dt>Owner</dt><dd>${LogText.visible(report.owner())}</dd></div>
      @endif
      <div><dt>Cluster</dt><dd>${LogText.visible(report.cluster())}</dd></div>
      @if(report.attempt() > 0)
        <div><dt>Attempt</dt><dd><a href="${Address.of("/").with("job", report.job()).href()}" title="All attempts">${report.attempt()}</a></dd></div>
      @endif
      @if(!report.info().hosts().isEmpty())
        <div><dt>${Figures.count(report.info().hosts().size(), "node")}</dt><dd>@template.hosts(hosts = report.info().hosts(), named = 2)</dd></div>
      @endif
      @if(sheet.started().isPresent())
        <div><dt>${report.info().started() == null ? "First seen" : "Started"}</dt><dd>@template.time(time = sheet.started().get())</dd></div>
      @endif
      @if(!sheet.runTime(view.frame().now()).isEmpty())
        <div><dt>${report.state() == io.jobsift.schemas.JobState.RUNNING ? "Running for" : "Ran for"}</dt><dd>${sheet.runTime(view.frame().now())}</dd></div>
      @endif
      @if(sheet.expectedEnd().isPresent())
        <div><dt>Ends at this pace</dt><dd>@template.time(time = sheet.expectedEnd().get())</dd></div>
      @endif
      <div><dt>State</dt><dd>${sheet.ending().isEmpty() ? report.state().label() : sheet.ending()}</dd></div>
    </dl>
  </div>
  <section class="card answer ${report.verdict()}" id="answer" data-live>
    @template.jobAnswer(view)
  </section>
  <div id="findings" data-live>
    @if(!report.findings().isEmpty())
      @template.jobTimeline(sheet, sheet.ranks(view.log().lines()))
    @endif
  </div>
  <div class="columns" id="progress" data-live>
    @if(report.progress() != null || report.comparison() != null)
      @template.jobProgress(sheet)
    @endif
    @if(!report.checks().isEmpty())
      @template.jobChecks(report.checks())
    @endif
  </div>
  <section class="card" id="log" data-live>
    @template.jobLog(view)
  </section>
`)
