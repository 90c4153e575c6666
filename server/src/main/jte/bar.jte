@param double part
@param double whole
<svg class="bar" aria-hidden="true"><rect width="${Figures.percent(part, whole)}" height="100%"/></svg>
