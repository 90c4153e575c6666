<dl class="help">
  <dt><code>connection closed</code></dt><dd>Both words, anywhere in a message</dd>
  <dt><code>"out of memory"</code></dt><dd>These words in this order</dd>
  <dt><code>timeout -retry</code></dt><dd>The first word without the second</dd>
  <dt><code>host:n01* and not role:noise</code></dt><dd>A field, a wildcard, <code>and</code>, <code>or</code>, <code>not</code></dd>
  <dt><code>kind:(gpu or fabric)</code></dt><dd>One of several values</dd>
  <dt><code>rank &gt;= 96</code></dt><dd>A range</dd>
  <dt><code>rule:*</code></dt><dd>Messages that a rule knows</dd>
</dl>
