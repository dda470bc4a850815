# This translation is model-written and has not been checked by a native speaker.
name: "Spanish (Español)"
direction: "ltr"
numerals: {decimal_mark: ","}
regions:
  ES: {divide_sign: ":"}
  MX: {decimal_mark: "."}
  US: {decimal_mark: "."}
  PR: {decimal_mark: "."}
  DO: {decimal_mark: "."}
  GT: {decimal_mark: "."}
  HN: {decimal_mark: "."}
  NI: {decimal_mark: "."}
  PA: {decimal_mark: "."}
  PE: {decimal_mark: "."}
  SV: {decimal_mark: "."}
  "419": {decimal_mark: "."}
words:
  start: "Inicio"
  finish: "Meta"
  name: "Nombre"
  date: "Fecha"
  maze: "Laberinto $number"
  page: "Página $number"
  packet: "Cuadernillo $number"
  seed: "Código $seed"
  level: "Nivel"
  answers: "Soluciones"
  everyone: "Toda la clase"
  contents: "Índice"
  belongs_to: "Este libro pertenece a"
  certificate: "Diploma"
  awarded: "Otorgado a"
  solved: "por resolver los laberintos de este libro"
  signature: "Firma"
  solve: "Encuentra el camino desde el inicio hasta la meta."
  trace: "Sigue el camino sin salirte de las líneas."
  code: "Anota las letras de los círculos por los que pases."
  code_letters: "B D H L M Q T V W Y Z"
  marking: "Hoja de corrección"
  spell: "Recoge las letras del camino. Escribe la palabra en las casillas."
  count: "Empieza en el $from y cuenta de $step en $step para encontrar el camino."
  items: "Sigue este orden: $items"
  reveal: "Encuentra el camino y coloréalo para ver el dibujo."
  count_down: "Empieza en el $from y cuenta hacia atrás de $step en $step para encontrar el camino."
  count_up: "Sigue los números del $from al $to."
  clue: "Pista: $clue"
  quiz: "Responde cada pregunta y sigue la respuesta hasta la casilla siguiente."
  primes: "Pisa solo números primos. Avanza en horizontal o en vertical."
  even: "Pisa solo números pares. Avanza en horizontal o en vertical."
  odd: "Pisa solo números impares. Avanza en horizontal o en vertical."
  squares: "Pisa solo cuadrados perfectos. Avanza en horizontal o en vertical."
  multiples: "Pisa solo múltiplos de $number. Avanza en horizontal o en vertical."
  these: "Avanza en horizontal o en vertical. Pisa solo: $items"
  across: "Avanza en horizontal o en vertical."
  hazards: "Encuentra el camino que no pasa por esto:"
  keys: "Antes de cada candado, recoge la llave con la misma forma."
  starts: "Solo una entrada lleva a la meta. ¿Cuál es?"
  letters: "A B C D E F G H"
  stages: "Los puntos son las celdas de la lista. La estrella es la siguiente elegida."
  stage: "$cells abiertas, $list en la lista"
  floors: "Las escaleras con la misma marca están unidas. Tendrás que subir y también bajar."
  floor: "Piso $number"
  stair_letters: "A B C D E F G H J K L M N P R S T U V X"
  jump: "Salta tantas casillas como indique el número, en horizontal o en vertical."
  jump_goal: "Llega a la estrella en $number saltos."
  jump_code: "Anota las letras de los círculos de las casillas en las que caigas."
  sheet: "Fila $row, columna $column"
  assemble: "Corta por la línea de trazos. Pega hasta las flechas."
  order: "Lo claro se abrió primero"
  dead_ends: "Sin salida: $number"
  route_length: "Camino: $number"
  effort: "Esfuerzo: $number"
