@param io.jobsift.schemas.Event event
@if(event.folded())<span class="tag" title="${event.template()}">and others that differ in numbers</span>@endif@if(event.role() != null)<span class="role ${event.role().label()}" title="${event.rule()}">${event.role().label()}</span>@endif
