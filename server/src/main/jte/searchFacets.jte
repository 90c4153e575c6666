@import io.jobsift.search.read.Overview
@param SearchPage.View view
@param Overview overview
@for(Overview.Facet facet : overview.facets())
  @if(!facet.values().isEmpty())
    <section class="facet" id="facet-${facet.field()}">
      <h3>${facet.field()} <span class="values">${Figures.count(facet.total(), "value")}</span> <span>lines</span></h3>
      <ul>
        @for(Overview.Value value : view.shown(facet))
          <li>
            <a class="value" href="${view.with(value.term()).href()}" title="Only ${value.term()}">${LogText.visible(value.value())}</a>
            <a class="without" href="${view.with("not " + value.term()).href()}" title="Without ${value.term()}" aria-label="Without ${value.term()}">−</a>
            <span class="number">${Figures.number(value.lines())}</span>
            @template.bar(value.lines(), facet.values().get(0).lines())
          </li>
        @endfor
      </ul>
      @if(view.isExpanded(facet))
        <a href="${view.frame().address().with("more", null).href()}">Show fewer</a>
      @elseif(facet.total() > view.shown(facet).size())
        <a href="${view.frame().address().with("more", facet.field()).href()}#facet-${facet.field()}">Show more</a>
      @endif
    </section>
  @endif
@endfor
