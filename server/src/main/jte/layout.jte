@import io.jobsift.server.access.Caller
@param Frame frame
@param gg.jte.Content content
@param boolean charts = false
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${LogText.visible(frame.title())} · jobsift</title>
  <link rel="icon" href="/assets/icon.svg">
  <link rel="stylesheet" href="/assets/base.css">
  <link rel="stylesheet" href="/assets/parts.css">
  <link rel="stylesheet" href="/assets/pages.css">
  <link rel="stylesheet" href="/assets/actions.css">
  <script src="/assets/theme.js"></script>
  @if(charts)
    <link rel="stylesheet" href="/assets/uplot/uPlot.min.css">
    <script defer src="/assets/uplot/uPlot.iife.min.js"></script>
  @endif
  <script type="module" src="/assets/main.js"></script>
</head>
<body data-refreshes="${frame.refreshes() ? "yes" : null}">
  @template.icons()
  <a class="skip" href="#main">Skip to the content</a>
  <header class="top">
    <a class="brand" href="/">@template.icon("sieve")jobsift</a>
    @if(frame.caller() != null)
      <nav aria-label="Sections">
        <a href="/" aria-current="${frame.current("/")}">Jobs</a>
        <a href="/search" aria-current="${frame.current("/search")}">Search</a>
        <a href="/fleet" aria-current="${frame.current("/fleet")}">Fleet</a>
      </nav>
    @endif
    <div class="account">
      <button type="button" id="refresh" class="quiet" title="Pause or resume updates" hidden>Live</button>
      <button type="button" id="theme" class="quiet" aria-label="Switch between light and dark" title="Light or dark">@template.icon("theme")</button>
      @if(frame.caller() != null)
        <span class="who">${frame.caller().name()} <span class="faint">${frame.operator() ? "sees all jobs" : "sees own jobs"}</span></span>
        @if(frame.caller().proof() == Caller.Proof.SESSION)
          <form method="post" action="/sign-out"><button class="quiet">Sign out</button></form>
        @endif
      @endif
    </div>
  </header>
  <p id="stale" class="notice stale" role="status" hidden></p>
  <main id="main" tabindex="-1">
    ${content}
  </main>
  @if(frame.caller() != null)
    <footer><kbd>/</kbd> search <kbd>j</kbd><kbd>k</kbd> next and previous row <kbd>Enter</kbd> open</footer>
  @endif
</body>
</html>
