@param java.time.Instant time
@param String form = "minute"
<time datetime="${time.toString()}" data-form="${form}">${Figures.utc(time)}</time>
