@import io.jobsift.schemas.Report
@import io.jobsift.search.read.LogSource
@param LogPage.View view
!{Report report = view.report();}
!{LogSource source = view.source();}
!{String jobPath = Address.job(report.key()).href();}
@template.layout(frame = view.frame(), content = @`
  <div class="heading">
    <h1>
      <a class="crumb" href="/">Jobs</a> <a class="crumb" href="${jobPath}">${LogText.visible(report.job())}</a>
      ${LogText.visible(view.nameOf(source))} <span id="verdict" data-live>@template.verdict(report.verdict())</span>
    </h1>
    <form class="filters" action="${jobPath}/log">
      <select name="source" aria-label="File">
        @for(LogSource other : view.sources())
          <option value="${other.id()}" selected="${other.equals(source)}">${LogText.visible(view.nameOf(other))}</option>
        @endfor
      </select>
      <input type="number" name="line" min="1" placeholder="Line" aria-label="Line" data-focus>
      <button>Go</button>
    </form>
  </div>
  <section class="card raw" id="raw" data-live data-settled="${new ReportView(report).settled(view.frame().now()) ? "yes" : null}">
    <header>
      <span class="faint">${Figures.count(source.lines(), "line")}, ${Figures.count(source.length(), "byte")}</span>
      <span class="links">
        @if(view.excerpt().markedLine().isPresent())
          <a id="search-line" href="${Address.searchFor(view.excerpt().markedLine().get().text()).href()}">Search all jobs for this message</a>
        @endif
        @if(view.sources().size() > 1)
          <a download href="${view.download().href()}">Download this file</a>
          <a download href="${view.downloadAll().href()}">Download all ${Figures.number(view.sources().size())} files as one</a>
        @else
          <a download href="${view.downloadAll().href()}">Download</a>
        @endif
      </span>
    </header>
    @if(view.excerpt().marked() > source.lines())
      <p class="notice SUSPECT" id="problem" role="alert">There is no line ${Figures.number(view.excerpt().marked())}. This file ends at line ${Figures.number(source.lines())}.</p>
    @endif
    @if(source.absent() > 0)
      <p class="notice">${Figures.count(source.absent(), "byte")} of this file were never shipped or are past retention.</p>
    @endif
    @if(view.excerpt().lines().isEmpty())
      <p class="empty" id="problem">No lines are stored from line ${Figures.number(view.first())} on. The last one is line ${Figures.number(source.lines())}.</p>
    @else
      @template.excerpt(view.excerpt())
    @endif
    @if(view.first() > 1 || source.lines() > LogPage.WINDOW)
      <nav class="pager" aria-label="Pages">
        @if(view.first() > 1)
          <a class="button" href="${view.from(1).href()}">Start</a>
          <a class="button" rel="prev" href="${view.from(view.first() - LogPage.WINDOW).href()}">← Earlier</a>
        @endif
        @if(view.first() + LogPage.WINDOW <= source.lines())
          <a class="button" rel="next" href="${view.from(view.first() + LogPage.WINDOW).href()}">Later →</a>
        @endif
        <a class="button" href="${view.from(source.lines() - LogPage.WINDOW + 1).href()}">End</a>
      </nav>
    @endif
  </section>
`)
