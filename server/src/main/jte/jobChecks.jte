@import io.jobsift.schemas.Check
@param java.util.List<Check> checks
<section class="card">
  <header><h2>Checks</h2><span class="faint">the program's own conditions, apart from the verdict</span></header>
  <table class="rows">
    <tbody>
      @for(Check check : checks)
        !{String look = check.status() == Check.Status.PASS ? "VALID" : check.status() == Check.Status.FAIL ? "INVALID" : "UNKNOWN";}
        <tr>
          <td><span class="verdict ${look}">@template.icon(look)${check.status()}</span></td>
          <td class="wide"><b>${LogText.visible(check.name())}</b><div class="faint">${LogText.visible(check.detail())}</div></td>
        </tr>
      @endfor
    </tbody>
  </table>
</section>
