@param io.jobsift.schemas.Event event
@param io.jobsift.schemas.Role role
@param boolean varies
@if(varies)<span class="tag" title="${event.template()}">numbers vary</span>@endif@if(role != null)<span class="role ${role.label()}" title="${event.rule()}">${role.label()}</span>@endif
