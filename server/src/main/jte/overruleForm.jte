@import io.jobsift.schemas.Report
@import io.jobsift.schemas.Verdict
@param Report report
!{String route = "/api/v1" + Address.job(report.key()).path() + "/overrule";}
<div class="actions">
  <details>
    <summary>Overrule</summary>
    <form data-method="PUT" data-route="${route}">
      <label>Verdict
        <select name="verdict">
          @for(Verdict verdict : Verdict.values())
            @if(verdict != Verdict.VALID || report.isFinal())
              <option>${verdict.name()}</option>
            @endif
          @endfor
        </select>
      </label>
      <label class="wide">Reason <input name="reason" required maxlength="1000" autocomplete="off"></label>
      <button class="primary">Overrule</button>
      <output role="alert"></output>
    </form>
  </details>
  @if(report.overrule() != null)
    <form data-method="DELETE" data-route="${route}">
      <button>Withdraw the overrule</button>
      <output role="alert"></output>
    </form>
  @endif
</div>
