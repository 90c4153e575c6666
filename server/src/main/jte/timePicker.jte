@param Address address
@param boolean anyTime = true
!{TimeChoice chosen = TimeChoice.of(address).orElse(null);}
<details class="picker">
  <summary class="button">
    @template.icon("clock")
    @if(chosen != null)
      ${chosen.label()}
    @else
      <span data-time>${address.get("since") == null ? "The start" : address.get("since")}</span> to
      <span data-time>${address.get("until") == null ? "now" : address.get("until")}</span>
    @endif
  </summary>
  <div class="popover">
    <ul>
      @for(TimeChoice choice : TimeChoice.ALL)
        @if(anyTime || choice.since() != null)
          <li><a href="${address.during(choice.since(), null).href()}" aria-current="${choice.equals(chosen) ? "true" : null}">${choice.label()}</a></li>
        @endif
      @endfor
    </ul>
    <div class="range">
      <label>From <input name="since" value="${address.get("since")}" placeholder="2h" autocomplete="off"></label>
      <label>To <input name="until" value="${address.get("until")}" placeholder="now" autocomplete="off"></label>
      <p class="faint">An age such as 90m or 3d, or a time such as 2026-03-01 12:00, in <span data-zone>UTC</span> unless it has an offset.</p>
      <button>Apply</button>
    </div>
  </div>
</details>
