@import io.jobsift.schemas.Comparison
@import io.jobsift.schemas.Progress
@param ReportView sheet
!{Progress progress = sheet.report().progress();}
!{Comparison comparison = sheet.report().comparison();}
<section class="card">
  <header>
    <h2>Progress</h2>
    <span class="faint">${comparison == null ? "with no baseline to compare" : "against " + LogText.visible(comparison.baseline())}</span>
  </header>
  <div class="padded">
    <dl class="facts large">
      @if(progress != null)
        <div><dt>Reached</dt><dd>${progress.unit()} ${Figures.decimal(progress.done())}${progress.total() == null ? "" : " of " + Figures.decimal(progress.total())}</dd></div>
        @if(progress.perSecond() != null)
          <div><dt>Pace</dt><dd>${Figures.pace(progress.perSecond())}</dd></div>
        @endif
        @if(progress.projectedSeconds() != null)
          <div><dt>Whole run at this pace</dt><dd>${Figures.span(progress.projectedSeconds())}</dd></div>
        @endif
      @endif
      @if(comparison != null && comparison.slowdown() != null)
        <div><dt>Against the baseline</dt><dd>${Figures.decimal(comparison.slowdown())}× the time</dd></div>
      @endif
    </dl>
    @if(sheet.chart().isPresent())
      <div class="chart" role="img" aria-label="Progress over time" data-progress="${sheet.chart().get()}"></div>
    @endif
    @if(comparison != null)
      @if(!comparison.added().isEmpty())
        <h3>Not in the baseline</h3>
        @for(String message : comparison.added())
          <code class="message">+ ${LogText.visible(message)}</code>
        @endfor
      @endif
      @if(!comparison.gone().isEmpty())
        <h3>Only in the baseline</h3>
        @for(String message : comparison.gone())
          <code class="message">− ${LogText.visible(message)}</code>
        @endfor
      @endif
    @endif
  </div>
</section>
