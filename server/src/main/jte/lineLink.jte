@param io.jobsift.schemas.Event event
@if(event.fromKernel())<span class="tag" title="${event.source()}">kernel</span>@else<a data-row data-opens href="${Address.line(event).href()}" title="${event.source()}">${event.line()}</a>@endif
