@param ErrorPage view
@template.layout(frame = view.frame(), content = @`
  <div class="card empty" role="alert">
    <h1>${view.frame().title()}</h1>
    <p id="problem">${LogText.visible(view.message())}</p>
    @if(view.frame().refreshes())
      <p>This page tries again by itself. On the server, <code>jobsift doctor</code> says which part is away.</p>
    @endif
    <p><a class="button" href="/">Go to the jobs</a></p>
  </div>
`)
