<svg class="sprite" aria-hidden="true">
  <symbol id="icon-sieve" viewBox="0 0 16 16"><path d="M1.5 3.5h13M4 8h8M6.5 12.5h3"/></symbol>
  <symbol id="icon-theme" viewBox="0 0 16 16"><circle cx="8" cy="8" r="6"/><path fill="currentColor" d="M8 2a6 6 0 0 1 0 12z"/></symbol>
  <symbol id="icon-clock" viewBox="0 0 16 16"><circle cx="8" cy="8" r="6"/><path d="M8 4.8V8l2.2 1.4"/></symbol>
  <symbol id="icon-VALID" viewBox="0 0 16 16"><path d="m3 8.5 3.3 3.3L13 4.5"/></symbol>
  <symbol id="icon-SUSPECT" viewBox="0 0 16 16"><path d="M8 2 14.5 13.5h-13zM8 6.5V9m0 2.2v.1"/></symbol>
  <symbol id="icon-INVALID" viewBox="0 0 16 16"><path d="m4 4 8 8m0-8-8 8"/></symbol>
  <symbol id="icon-UNKNOWN" viewBox="0 0 16 16"><path d="M5.2 5.6A2.8 2.8 0 1 1 8 8.4V10m0 3v.1"/></symbol>
</svg>
