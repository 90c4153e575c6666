@import io.jobsift.schemas.Report
@import io.jobsift.schemas.Verdict
@param Report report
@param Frame frame
!{ReportView sheet = new ReportView(report);}
<tr>
  <td>@template.verdict(report.verdict())</td>
  <td class="job">
    <a data-row href="${Address.job(report.key()).href()}" title="${report.info().name()}"><b>${LogText.visible(report.job())}</b>
      @if(report.info().name() != null)
        <span class="name">${LogText.visible(report.info().name())}</span>
      @endif
    </a>
  </td>
  <td class="summary${report.verdict() == Verdict.VALID ? " faint" : ""}">
    @if(report.attempt() > 0)
      <span class="tag">attempt ${report.attempt()}</span>
    @endif
    @if(sheet.failedACheck())
      <span class="role cause">check failed</span>
    @endif
    ${LogText.visible(sheet.headline())}
  </td>
  <td>
    @if(report.cause() != null && report.cause().kind() != null)
      <a class="tag" href="${frame.address().filter("kind", report.cause().kind().label()).href()}">${report.cause().kind().label()}</a>
    @endif
  </td>
  <td class="owner">
    @if(report.owner() != null)
      <a class="plain" href="${frame.address().filter("owner", report.owner()).href()}">${LogText.visible(report.owner())}</a>
    @endif
  </td>
  <td><span class="state ${report.state().label()}">${report.state().label()}</span></td>
  <td class="number faint">
    @if(report.timing() != null)
      @template.age(report.timing().seen(), frame)
    @endif
  </td>
</tr>
