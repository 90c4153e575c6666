version: 1
reference: https://github.com/fossasia/visdom
rules:
  - id: visdom.no-server
    role: noise
    match: '(?:MaxRetryError|ConnectionError): HTTPConnectionPool\((?:\S+ port=8097\): Max retries exceeded with url: /(?:events|save)|.* url: /(?:env/\w+|win_exists)) \(Caused by '
    lines: 2
    title: Visdom has no server to send its plots to
    examples:
      - 'requests.exceptions.ConnectionError: HTTPConnectionPool(host=''localhost'', port=8097): Max retries exceeded with url: /env/main (Caused by NewConnectionError())'

  - id: visdom.heading
    role: noise
    match: '^Exception in user code:$'
    title: The heading of a traceback that Visdom caught, which is weighed by itself
    examples:
      - 'Exception in user code:'
