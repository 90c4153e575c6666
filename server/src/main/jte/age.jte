@param java.time.Instant time
@param Frame frame
<time datetime="${time.toString()}">${Figures.age(time, frame.now())}</time>
