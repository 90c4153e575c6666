@import io.jobsift.schemas.Finding
@import io.jobsift.schemas.Incident
@import io.jobsift.schemas.Report
@param JobPage.View view
!{Report report = view.report();}
!{Finding cause = report.cause();}
<h2>@template.verdict(report.verdict()) <span>${LogText.visible(new ReportView(report).headline())}</span></h2>
@if(view.later() != null)
  <p class="notice running">This job ran again. <a href="${Address.job(view.later().key()).href()}">Its latest attempt</a> is @template.verdict(view.later().verdict())</p>
@endif
<dl>
  @if(report.overrule() != null)
    <dt>The log says</dt>
    <dd>
      @template.verdict(report.overrule().computed()) ${LogText.visible(report.summary())}
      <span class="faint">Overruled on @template.time(time = report.overrule().at()).</span>
    </dd>
  @endif
  @if(cause != null)
    <dt>${cause.guess() ? "Likely cause" : "Cause"}</dt>
    <dd>
      <p>
        @if(!report.summary().contains(cause.title()))
          <b>${LogText.visible(cause.title())}</b>
        @endif
        @if(cause.kind() != null)
          <a class="tag" href="${Address.of("/").with("kind", cause.kind().label()).href()}">${cause.kind().label()}</a>
        @endif
        @if(cause.source() != null)
          <span class="faint">in ${LogText.visible(cause.source())}</span>
        @endif
      </p>
      @if(view.evidence() != null)
        @template.excerpt(view.evidence())
      @elseif(!cause.text().isBlank())
        <pre class="quote">${LogText.visible(cause.text())}</pre>
      @endif
    </dd>
  @endif
  <dt>Next step</dt>
  <dd class="prose">
    @if(cause != null && cause.action() != null)
      <span class="tag" title="The action for scripts">${cause.action().label()}</span>
    @endif
    @if(report.next() != null)
      <b>${LogText.visible(report.next().text())}</b>
    @endif
    ${LogText.visible(new ReportView(report).nextStep())}
    @if(cause != null && ReportView.isLink(cause.reference()))
      <a href="${cause.reference()}" rel="noreferrer">Reference&nbsp;↗</a>
    @endif
  </dd>
  @if(cause != null)
    <dt>Why this cause</dt>
    <dd>
      @if(!cause.because().isEmpty())
        <p>${LogText.visible(cause.because())}</p>
      @endif
      <p class="links">
        @if(view.evidence() != null)
          <a href="${Address.line(report.key(), ReportView.quote(cause)).href()}">Open the log at line ${Figures.number(cause.line())}</a>
        @endif
        @if(cause.line() != null)
          <a href="${Address.searchFor(cause.text()).href()}">Search all jobs for this message</a>
        @endif
        <a href="${Address.of("/").with("rule", cause.rule()).href()}">Jobs with the same cause</a>
      </p>
    </dd>
  @endif
  @if(!report.missing().isEmpty())
    <dt>Not seen</dt>
    <dd>@for(String missing : report.missing())<p>${LogText.visible(missing)}</p>@endfor</dd>
  @endif
  @if(!report.limits().isEmpty())
    <dt>Limits hit</dt>
    <dd>@for(String limit : report.limits())<p>${LogText.visible(limit)}</p>@endfor</dd>
  @endif
  @for(Incident incident : view.incidents())
    @if(incident.scope() != Incident.Scope.JOB)
      <dt>Incident</dt>
      <dd class="prose">
        ${LogText.visible(incident.text())}
        <a href="/fleet#${Address.encode(incident.id())}">See the ${incident.scope().label()} incident</a>
      </dd>
    @endif
  @endfor
</dl>
@template.overruleForm(report)
