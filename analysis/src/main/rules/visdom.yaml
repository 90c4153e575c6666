version: 1
reference: https://github.com/fossasia/visdom
rules:
  - id: visdom.no-server
    role: noise
    match: '(?:MaxRetryError|ConnectionError): HTTPConnectionPool\((?:\S+ port=8097\): Max retries exceeded with url: /(?:events|save)|.* url: /(?:env/\w+|win_exists)) \(Caused by '
    title: Visdom has no server to send its plots to
    examples:
      - 'requests.exceptions.ConnectionError: HTTPConnectionPool(host=''localhost'', port=8097): Max retries exceeded with url: /env/main (Caused by NewConnectionError())'

  - id: visdom.no-socket
    role: noise
    after: visdom.no-server
    match: '^\[Errno 111\] Connection refused$|^on_close\(\) takes 1 positional argument'
    title: Visdom's socket has no server either
    examples:
      - "requests.exceptions.ConnectionError: HTTPConnectionPool(host='localhost', port=8097): Max retries exceeded with url: /env/main (Caused by NewConnectionError())\n[Errno 111] Connection refused"

  - id: visdom.heading
    role: noise
    match: '^Exception in user code:$'
    title: The heading of a traceback that Visdom caught, which is weighed by itself
    examples:
      - 'Exception in user code:'
