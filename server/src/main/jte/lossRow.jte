@param gg.jte.Content name
@param long jobs
@param double nodeHours
@param double lost
<tr>
  <td class="wide">${name}</td>
  <td class="number" data-unit="${jobs == 1 ? "job" : "jobs"}">${Figures.number(jobs)}</td>
  <td class="number" data-unit="node-hours">${Figures.tenths(nodeHours)}</td>
  <td class="share">@template.bar(nodeHours, lost)</td>
</tr>
