@param SignInPage.View view
@template.layout(frame = view.frame(), content = @`
  <form class="card sign-in" method="post" action="/sign-in">
    <h1>Sign in</h1>
    <p>Open the link that <code>jobsift up</code> printed, or paste a token.</p>
    @if(view.refused())
      <p class="notice INVALID" role="alert">That token is unknown or was revoked, has expired, or is only for shipping.</p>
    @endif
    <input type="hidden" name="next" value="${view.next()}">
    <label>Token <input type="password" name="token" required autofocus autocomplete="current-password"></label>
    <button class="primary">Sign in</button>
    <p class="faint">No token? Whoever runs this server makes one with <code>jobsift token issue USER</code>.</p>
  </form>
`)
