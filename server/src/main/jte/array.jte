@import io.jobsift.schemas.Finding
@import io.jobsift.schemas.Report
@import io.jobsift.schemas.Tasks
@param ArrayPage view
!{Report report = view.report();}
!{Tasks tasks = view.tasks();}
@template.layout(frame = view.frame(), content = @`
  <div class="heading" id="about" data-live>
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
      <div><dt>Tasks</dt><dd>${Figures.number(tasks.total())}</dd></div>
      <div><dt>State</dt><dd>${report.state().label()}</dd></div>
    </dl>
  </div>
  <section class="card answer ${report.verdict()}" id="answer" data-live>
    <h2>@template.verdict(report.verdict()) <span>${report.summary()}</span></h2>
    <dl>
      @if(!tasks.rerun().text().isEmpty())
        <dt>Rerun</dt>
        <dd><pre class="quote">sbatch --array=${tasks.rerun().text()}</pre></dd>
      @endif
      @for(Tasks.Outliers outliers : tasks.outliers())
        <dt>Unlike the others</dt>
        <dd class="prose"><b>${ArrayPage.list(outliers.count(), outliers.tasks())}</b> ${LogText.visible(outliers.text())}</dd>
      @endfor
      @if(!report.missing().isEmpty())
        <dt>Not seen</dt>
        <dd>@for(String missing : report.missing())<p>${missing}</p>@endfor</dd>
      @endif
      @if(!report.limits().isEmpty())
        <dt>Limits hit</dt>
        <dd>@for(String limit : report.limits())<p>${limit}</p>@endfor</dd>
      @endif
    </dl>
  </section>
  <div id="findings" data-live>
    @for(Tasks.Group group : tasks.groups())
      !{Finding cause = group.example().cause();}
      <section class="card answer ${group.verdict()}">
        <h2>@template.verdict(group.verdict()) <span>${LogText.visible(group.example().summary())}</span></h2>
        <dl>
          <dt>Tasks</dt>
          <dd class="prose">${ArrayPage.list(group.count(), group.tasks())} <span class="tag">${group.kind().label()}</span></dd>
          <dt>Example</dt>
          <dd>
            @if(!cause.text().isBlank())
              <pre class="quote">${LogText.visible(cause.text())}</pre>
            @endif
            <p class="links"><a href="${Address.job(group.example().key()).href()}">Open task ${LogText.visible(group.example().job())}</a></p>
          </dd>
          <dt>Next step</dt>
          <dd class="prose">
            @if(group.action() != null)
              <span class="tag">${group.action().label()}</span>
            @endif
            ${LogText.visible(cause.advice())}
          </dd>
        </dl>
      </section>
    @endfor
    @if(!report.checks().isEmpty())
      @template.jobChecks(report.checks())
    @endif
  </div>
`)
