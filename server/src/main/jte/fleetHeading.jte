@import io.jobsift.schemas.Incident
@param Address address
<div class="heading">
  <h1>Fleet</h1>
  <form class="filters" action="/fleet">
    <nav class="tabs" aria-label="Scope of the incidents">
      <a href="${address.filter("scope", null).href()}" aria-current="${address.get("scope") == null ? "true" : null}">All incidents</a>
      @for(Incident.Scope scope : Incident.Scope.values())
        <a href="${address.filter("scope", scope.label()).href()}" aria-current="${scope.label().equals(address.get("scope")) ? "true" : null}">Of ${scope == Incident.Scope.FLEET ? "the fleet" : scope.label() + "s"}</a>
      @endfor
    </nav>
    <input type="hidden" name="scope" value="${address.get("scope")}">
    @template.timePicker(address, false)
  </form>
</div>
