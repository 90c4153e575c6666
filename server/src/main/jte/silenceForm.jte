@import io.jobsift.alerts.silence.Silence
@import io.jobsift.schemas.Incident
@param Incident incident
@param Silence silence
@param Frame frame
@if(silence != null)
  <p class="silenced faint">Silenced by ${LogText.visible(silence.by())} until @template.time(time = silence.until())</p>
  @if(incident.id().equals(silence.conditions().incident()) && (frame.operator() || silence.belongsTo(frame.caller().name())))
    <div class="actions">
      <form data-method="DELETE" data-route="/api/v1/silences/${Address.encode(silence.id())}">
        <button>End the silence</button>
        <output role="alert"></output>
      </form>
    </div>
  @endif
@elseif(incident.status() == Incident.Status.FIRING && (frame.operator() || incident.scope() == Incident.Scope.JOB))
  <div class="actions">
    <details>
      <summary>Silence</summary>
      <form data-method="POST" data-route="/api/v1/silences">
        <input type="hidden" name="conditions.incident" value="${incident.id()}">
        <label>For
          <select name="duration">
            <option value="2h">2 hours</option>
            <option value="1d">a day</option>
            <option value="1w">a week</option>
            <option value="4w">4 weeks</option>
          </select>
        </label>
        <label class="wide">Reason <input name="reason" maxlength="1000" autocomplete="off"></label>
        <button class="primary">Silence</button>
        <output role="alert"></output>
      </form>
    </details>
  </div>
@endif
