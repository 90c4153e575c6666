version: 1
reference: https://www.gnu.org/software/libc/manual/html_node/Message-Translation.html
# What glibc and bash say in Chinese, Japanese, Korean, German, French, Spanish, Italian, Portuguese and Russian.
rules:
  - id: locale.process-died
    role: consequence
    kind: crash
    match: '(?:^|\d )(?:段错误|总线错误|非法指令|浮点数例外|バスエラー|浮動小数点例外|세그멘테이션 오류|버스 오류|명령어가 잘못됨|부동 소수점 예외|Speicherzugriffsfehler|Bus-Zugriffsfehler|Ungültiger Maschinenbefehl|Gleitkomma-Ausnahme|Erreur de segmentation|Erreur du bus|Instruction non permise|Exception en point flottant|Violación de segmento|Error del bus|Instrucción ilegal|Excepción de coma flotante|Errore di segmentazione|Errore di bus|Istruzione non consentita|Eccezione in virgola mobile|Falha de segmentação|Erro no barramento|Instrução ilegal|Exceção de ponto flutuante|Ошибка сегментирования|Ошибка шины|Недопустимая инструкция|Исключение в операции с плавающей точкой)'
    specificity: high
    title: The shell saw a process fault
    advice: Get a backtrace from the core file, or rerun a build with -g and run-time checks.
    examples:
      - 'job.sh: Zeile 4:  8112 Speicherzugriffsfehler  (Speicherabzug geschrieben) ./solve'
      - '段错误 (核心已转储)'
      - 'Ошибка сегментирования'

  - id: locale.aborted
    role: consequence
    kind: application
    match: '(?:^|[:：] *\d+ )(?:已放弃|中止|중지됨|Abgebrochen|Abandon|Abortado|Annullato|Аварийный останов) *[(（](?:核心已转储|コアダンプ|코어 덤프됨|Speicherabzug|core dump|.core. generado|imagem do núcleo|образ памяти)'
    title: The shell saw a process abort
    advice: Read the program's message before this line, or get a backtrace from the core file.
    examples:
      - 'job.sh : ligne 4 :  8112 Abandon                 (core dumped) ./solve'

  - id: locale.killed
    role: consequence
    kind: host-memory
    match: '[:：] *\d+ (?:已杀死|強制終了|죽었음|Getötet|Processus arrêté|Terminado \(killed\)|Ucciso|Morto|Убито) {2,}\S|^(?:已杀死|強制終了|죽었음|Getötet|Processus arrêté|Terminado \(killed\)|Ucciso|Morto|Убито)$'
    specificity: high
    title: The shell saw a process killed
    advice: That is most often the memory limit, so compare peak use with the request.
    examples:
      - 'job.sh: 第 4 行： 8112 已杀死               python fit.py'
      - 'Getötet'

  - id: locale.command-not-found
    role: cause
    kind: environment
    survived: warning
    match: '[:：] ?(?:未找到命令|コマンドが見つかりません|명령어를 찾을 수 없음|Kommando nicht gefunden|Befehl nicht gefunden|commande introuvable|orden no encontrada|comando non trovato|comando não encontrado|команда не найдена)'
    title: A command was not found
    advice: Load the module or activate the environment inside the job script, and check PATH on the compute node.
    examples:
      - 'job.sh: línea 9: mpirun: orden no encontrada'

  - id: locale.missing-file
    role: cause
    layer: general
    kind: environment
    survived: noise
    match: '没有那个文件或目录|そのようなファイルやディレクトリはありません|그런 파일이나 디렉터리가 없습니다|Datei oder Verzeichnis nicht gefunden|Aucun fichier ou dossier de ce type|No existe el (?:fichero|archivo) o el directorio|File o directory non esistente|Arquivo ou diretório (?:inexistente|não encontrado)|Нет такого файла или каталога|权限不够|許可がありません|허가 거부|Keine Berechtigung|Permission non accordée|Permiso denegado|Permesso negato|Permissão negada|Отказано в доступе'
    unless: '(?i)^(?:rm|rmdir|ls|stty|tput|du|find).?: '
    levels: [other]
    title: A file is missing or may not be used
    advice: Check the path as the compute nodes see it, the job's working folder, and the file's permissions.
    examples:
      - 'cat: mesh.dat: Aucun fichier ou dossier de ce type'
    counterexamples:
      - 'rm: impossible de supprimer old.log: Aucun fichier ou dossier de ce type'

  - id: locale.disk-full
    role: cause
    layer: general
    kind: storage
    survived: warning
    match: '设备上没有空间|超出磁盘限额|デバイスに空き領域がありません|ディスク使用量制限を超過しました|장치에 남은 공간이 없음|디스크 할당량이 초과됨|kein Speicherplatz mehr verfügbar|Plattenplatz \(Quota\) ist überschritten|Aucun espace disponible sur le périphérique|Débordement du quota|No queda espacio en el dispositivo|Se ha excedido la cuota de disco|Spazio esaurito sul device|Quota disco superata|Não há espaço disponível no dispositivo|Cota da disco excedida|На устройстве не осталось свободного места|Превышена дисковая квота'
    title: A file system or quota is full
    advice: Output written after this line is incomplete. Free space or files, or write elsewhere, and run again.
    examples:
      - 'cp: errore di scrittura: Spazio esaurito sul device'

  - id: locale.out-of-memory
    role: cause
    layer: general
    kind: host-memory
    survived: warning
    match: '无法分配内存|メモリを確保できません|메모리를 할당할 수 없습니다|Nicht genügend Hauptspeicher verfügbar|Ne peut allouer de la mémoire|No se pudo asignar memoria|Impossibile allocare memoria|Não foi possível alocar memória|Невозможно выделить память'
    title: The program could not get memory
    advice: Ask for more memory, or spread the job over more nodes.
    examples:
      - 'fork: Невозможно выделить память'
