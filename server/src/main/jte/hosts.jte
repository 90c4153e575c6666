@import java.util.List
@param List<String> hosts
@param int named = 3
@for(String host : hosts.subList(0, Math.min(named, hosts.size())))
  <a class="host" href="${Address.of("/").with("host", host).href()}" title="Jobs on this host">${LogText.visible(host)}</a>
@endfor
@if(hosts.size() > named)
  <span class="faint" title="${String.join(", ", hosts)}">+${hosts.size() - named}</span>
@endif
