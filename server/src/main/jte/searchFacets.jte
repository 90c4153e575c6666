@import io.jobsift.search.read.Overview
@param SearchPage.View view
@param Overview overview
@for(Overview.Facet facet : overview.facets())
  @if(!facet.values().isEmpty())
    <section class="facet">
      <h3>${facet.field()} <span>lines</span></h3>
      <ul>
        @for(Overview.Value value : facet.values())
          <li>
            <a class="value" href="${view.with(value.term()).href()}" title="Only ${value.term()}">${LogText.visible(value.value())}</a>
            <a class="without" href="${view.with("not " + value.term()).href()}" title="Without ${value.term()}" aria-label="Without ${value.term()}">−</a>
            <span class="number">${Figures.number(value.lines())}</span>
            @template.bar(value.lines(), facet.values().get(0).lines())
          </li>
        @endfor
      </ul>
    </section>
  @endif
@endfor
