@import io.jobsift.search.read.LogLine
@param Excerpt excerpt
<div class="excerpt">
  @for(LogLine line : excerpt.lines())
    <div class="line${line.number() == excerpt.marked() ? " marked" : ""}">
      <a href="${Address.line(excerpt.key(), excerpt.sourceId(), line.number()).href()}" aria-current="${line.number() == excerpt.marked() ? "true" : null}" tabindex="${line.number() == excerpt.marked() ? null : "-1"}">${line.number()}</a>
      <code>${LogText.visible(line.text())}@if(line.cut())<span class="tag">cut here; the download has the rest</span>@endif</code>
    </div>
  @endfor
</div>
