@param String message
<p class="notice INVALID" id="problem" role="alert">${LogText.visible(message)}</p>
