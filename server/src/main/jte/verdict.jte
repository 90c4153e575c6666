@import io.jobsift.schemas.Verdict
@param Verdict verdict
<span class="verdict ${verdict}">@template.icon(verdict.name())${verdict}</span>
