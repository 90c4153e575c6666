@param io.jobsift.schemas.Event event
@param io.jobsift.schemas.Role role
@param boolean varies
@if(varies)<a class="tag" href="${Address.similarTo(event).href()}" title="Search for this message with any numbers">numbers vary</a>@endif@if(role != null)<span class="role ${role.label()}" title="${event.rule()}">${role.label()}</span>@endif
