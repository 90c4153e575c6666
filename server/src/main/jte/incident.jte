@import io.jobsift.schemas.Incident
@param Incident incident
@param Frame frame
@param io.jobsift.alerts.silence.Silences silences
!{int named = Math.min(12, Math.min(incident.keys().size(), incident.jobs().size()));}
!{boolean ofOneJob = incident.scope() == Incident.Scope.JOB && named == 1;}
<article class="incident ${incident.status().label()}" id="${incident.id()}">
  <p class="meta">
    <span class="scope ${incident.scope().label()}-wide">${incident.scope().label()}</span>
    @if(ofOneJob)
      <a data-row href="${Address.job(incident.keys().get(0)).href()}"><b>${LogText.visible(incident.jobs().get(0))}</b></a>
    @endif
    @template.hosts(incident.hosts(), 6)
    <span class="tag">${incident.kind().label()}</span>
    @if(incident.status() == Incident.Status.RESOLVED)
      <span class="faint">resolved</span>
    @endif
    @if(incident.coveredBy() != null)
      <a href="#${Address.encode(incident.coveredBy())}">part of a fleet incident</a>
    @endif
    <a class="permalink faint" href="#${Address.encode(incident.id())}">@template.age(incident.started(), frame)</a>
  </p>
  <p>${LogText.visible(incident.text())}</p>
  @if(!ofOneJob && named > 0)
    <p class="concerns">
      <a href="${Address.of("/").with("incident", incident.id()).href()}" title="List them"><b>${Figures.count(incident.jobCount(), "job")}</b></a>
      @for(int i = 0; i < named; i++)
        <a data-row="${i == 0 ? "first" : null}" href="${Address.job(incident.keys().get(i)).href()}">${LogText.visible(incident.jobs().get(i))}</a>
      @endfor
      @if(incident.jobCount() > named)
        <a href="${Address.of("/").with("incident", incident.id()).href()}">and more</a>
      @endif
    </p>
  @endif
  @if(incident.suggestion() != null)
    <p><span class="faint">Consider</span> <code class="command">${LogText.visible(incident.suggestion())}</code></p>
  @endif
  @template.silenceForm(incident, silences.holding(incident, frame.now()).orElse(null), frame)
</article>
