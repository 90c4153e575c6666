@import io.jobsift.search.read.HeatMap
@param FleetPage.View view
!{HeatMap heat = view.heat();}
!{int labelled = Math.max(1, (heat.columns() + 3) / 4);}
@if(heat.rows().isEmpty())
  <p class="empty">No failure in this time names a host. Widen the range to look further back.</p>
@else
  <div class="padded">
    <div class="scrolls">
      <table class="heat">
        <thead>
          <tr>
            <td></td>
            @for(int column = 0; column < heat.columns(); column += labelled)
              <th scope="colgroup" colspan="${Math.min(labelled, heat.columns() - column)}">@template.time(time = view.columnStart(column))</th>
            @endfor
            <th scope="col" class="sum">Jobs</th>
          </tr>
        </thead>
        <tbody>
          @for(HeatMap.Row row : heat.rows())
            !{Address onHost = view.jobs().with("host", row.host());}
            <tr>
              <th scope="row"><a class="host" href="${onHost.href()}" title="${row.host()}">${LogText.visible(row.host())}</a></th>
              @for(int column = 0; column < row.jobs().size(); column++)
                !{long jobs = row.jobs().get(column);}
                @if(jobs == 0)
                  <td></td>
                @else
                  <td class="shade-${FleetPage.shade(jobs)}"><a href="${onHost.during(view.columnStart(column), view.columnStart(column + 1)).href()}" title="${Figures.count(jobs, "job")} from ${Figures.utc(view.columnStart(column))}">${jobs > 9 ? "+" : String.valueOf(jobs)}</a></td>
                @endif
              @endfor
              <td class="sum">${Figures.number(row.jobs().stream().mapToLong(Long::longValue).sum())}</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    <p class="caption">A cell is ${Figures.span(heat.columnSeconds())} and shows its number of jobs, or + for ten and more.</p>
  </div>
@endif
