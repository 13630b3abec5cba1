<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>RuleText</name>
    <message>
        <source>plips</source>
        <translation>plips</translation>
    </message>
    <message>
        <source>The plip has no room, and stays.</source>
        <translation>El plip no tiene espacio y se queda.</translation>
    </message>
    <message>
        <source>The plip flees.</source>
        <translation>El plip huye.</translation>
    </message>
    <message>
        <source>cloruses</source>
        <translation>clorus</translation>
    </message>
    <message>
        <source>The clorus has no room, and stays.</source>
        <translation>El clorus no tiene espacio y se queda.</translation>
    </message>
    <message>
        <source>sample creatures</source>
        <translation>bichos de ejemplo</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>zorro</translation>
    </message>
    <message>
        <source>foxes</source>
        <translation>zorros</translation>
    </message>
    <message>
        <source>The fox is crowded out.</source>
        <translation>El zorro muere por hacinamiento.</translation>
    </message>
    <message>
        <source>The fox starves.</source>
        <translation>El zorro muere de hambre.</translation>
    </message>
    <message>
        <source>The fox dies of old age.</source>
        <translation>El zorro muere de viejo.</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>conejo</translation>
    </message>
    <message>
        <source>rabbits</source>
        <translation>conejos</translation>
    </message>
    <message>
        <source>The rabbit starves.</source>
        <translation>El conejo muere de hambre.</translation>
    </message>
    <message>
        <source>The rabbit is eaten, or dies alone.</source>
        <translation>El conejo es devorado o muere solo.</translation>
    </message>
    <message>
        <source>The rabbit dies of old age.</source>
        <translation>El conejo muere de viejo.</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>pasto</translation>
    </message>
    <message>
        <source>A new rabbit replaces the grass.</source>
        <translation>Un conejo nuevo reemplaza al pasto.</translation>
    </message>
    <message>
        <source>The grass dies out.</source>
        <translation>El pasto se seca.</translation>
    </message>
    <message>
        <source>A fox is born.</source>
        <translation>Nace un zorro.</translation>
    </message>
    <message>
        <source>A rabbit is born.</source>
        <translation>Nace un conejo.</translation>
    </message>
    <message>
        <source>New grass grows.</source>
        <translation>Crece pasto nuevo.</translation>
    </message>
    <message>
        <source>Foxes, rabbits and grass</source>
        <translation>Zorros, conejos y pasto</translation>
    </message>
    <message>
        <source>The world starts at random: one number for each inner square, row by row. Below 0.1 it is a fox, below 0.3 a rabbit, below 0.6 grass. The edges stay empty.</source>
        <translation>El mundo empieza al azar: un número por cada casilla interior, fila por fila. Por debajo de 0.1 es un zorro; de 0.3, un conejo; de 0.6, pasto. Los bordes quedan vacíos.</translation>
    </message>
    <message>
        <source>More than four grass squares nearby bring a rabbit. This rule comes before the one for new grass, so it wins.</source>
        <translation>Más de cuatro casillas de pasto cerca traen un conejo. Esta regla va antes que la del pasto nuevo, así que gana.</translation>
    </message>
    <message>
        <source>More than two rabbits nearby bring a fox. Of the rules for an empty square, this is tested first.</source>
        <translation>Más de dos conejos cerca traen un zorro. De las reglas de una casilla vacía, esta se comprueba primero.</translation>
    </message>
    <message>
        <source>With no grass nearby and too few rabbits, an empty square stays empty.</source>
        <translation>Sin pasto cerca y con muy pocos conejos, una casilla vacía sigue vacía.</translation>
    </message>
    <message>
        <source>Grass gives way to a rabbit when the grass around it is more than twice the rabbits. A cell never counts itself.</source>
        <translation>El pasto deja su lugar a un conejo cuando el pasto que lo rodea es más del doble que los conejos. Una celda nunca se cuenta a sí misma.</translation>
    </message>
    <message>
        <source>Grass stays when there is more grass than rabbits around it, but not more than twice as much.</source>
        <translation>El pasto se mantiene cuando a su alrededor hay más pasto que conejos, pero no más del doble.</translation>
    </message>
    <message>
        <source>Otherwise grass dies out. A tie is not enough to save it.</source>
        <translation>Si no, el pasto se seca. Un empate no basta para salvarlo.</translation>
    </message>
    <message>
        <source>A rabbit with grass nearby, and more rabbits than foxes, lives on and grows one cycle older.</source>
        <translation>Un conejo con pasto cerca, y más conejos que zorros, sobrevive y envejece un ciclo.</translation>
    </message>
    <message>
        <source>A rabbit with no grass nearby starves.</source>
        <translation>Un conejo sin pasto cerca muere de hambre.</translation>
    </message>
    <message>
        <source>A rabbit dies when the foxes around it are at least as many as the rabbits.</source>
        <translation>Un conejo muere cuando a su alrededor hay al menos tantos zorros como conejos.</translation>
    </message>
    <message>
        <source>The same rule catches a rabbit with no animal nearby at all, because 0 is at least 0. Many programs get this wrong.</source>
        <translation>La misma regla alcanza a un conejo sin ningún animal cerca, porque 0 es al menos 0. Muchos programas fallan en esto.</translation>
    </message>
    <message>
        <source>A fox with a rabbit nearby, and not too many other foxes, grows one cycle older.</source>
        <translation>Un zorro con un conejo cerca, y sin demasiados zorros alrededor, envejece un ciclo.</translation>
    </message>
    <message>
        <source>A fox with no rabbit nearby starves.</source>
        <translation>Un zorro sin conejos cerca muere de hambre.</translation>
    </message>
    <message>
        <source>A fox is seen at ages 0 to 5, and then dies of old age.</source>
        <translation>Un zorro se ve con las edades de 0 a 5, y luego muere de viejo.</translation>
    </message>
    <message>
        <source>More than five foxes nearby crowd a fox out. This is so rare that a program without the rule passes most runs.</source>
        <translation>Con más de cinco zorros cerca, un zorro muere por hacinamiento. Es tan raro que un programa sin esta regla supera casi todas las ejecuciones.</translation>
    </message>
    <message>
        <source>HugLife</source>
        <translation>HugLife</translation>
    </message>
    <message>
        <source>plip</source>
        <translation>plip</translation>
    </message>
    <message>
        <source>clorus</source>
        <translation>clorus</translation>
    </message>
    <message>
        <source>samplecreature</source>
        <translation>bicho de ejemplo</translation>
    </message>
    <message>
        <source>Creatures take turns in the order of the queue below the grid. One turn is a tic, and a cycle gives a turn to everyone who was queued when it began.</source>
        <translation>Las criaturas se turnan en el orden de la cola que está bajo la cuadrícula. Un turno es un tic, y un ciclo da un turno a todas las que estaban en la cola cuando empezó.</translation>
    </message>
    <message>
        <source>A Plip with room, no Clorus in sight and no more than 1 energy stays and gains 0.2. Exactly 1 is not enough to replicate.</source>
        <translation>Un Plip con espacio, sin Clorus a la vista y con no más de 1 de energía se queda y gana 0.2. Exactamente 1 no basta para replicarse.</translation>
    </message>
    <message>
        <source>Above 1, a Plip replicates to a random empty square, and the two share its energy. The child joins the queue just before its parent.</source>
        <translation>Por encima de 1, un Plip se replica en una casilla vacía al azar, y los dos se reparten su energía. La cría entra en la cola justo antes de su progenitor.</translation>
    </message>
    <message>
        <source>A Plip that sees a Clorus flees half the time, at a cost of 0.15.</source>
        <translation>Un Plip que ve un Clorus huye la mitad de las veces, lo que le cuesta 0.15.</translation>
    </message>
    <message>
        <source>The other half of the time it stays where it is.</source>
        <translation>La otra mitad de las veces se queda donde está.</translation>
    </message>
    <message>
        <source>This Plip fled with too little energy. A creature below 0 stays on the board until its next turn, and then dies.</source>
        <translation>Este Plip huyó con muy poca energía. Una criatura por debajo de 0 sigue en la cuadrícula hasta su próximo turno, y entonces muere.</translation>
    </message>
    <message>
        <source>A Clorus with no Plip in sight and no more than 1 energy wanders, at a cost of 0.03.</source>
        <translation>Un Clorus sin Plips a la vista y con no más de 1 de energía deambula, lo que le cuesta 0.03.</translation>
    </message>
    <message>
        <source>A Clorus that sees a Plip eats it, takes its square and gains its energy. This comes before replicating.</source>
        <translation>Un Clorus que ve un Plip se lo come, ocupa su casilla y gana su energía. Esto va antes que replicarse.</translation>
    </message>
    <message>
        <source>With no Plip in sight and more than 1 energy, a Clorus replicates.</source>
        <translation>Sin Plips a la vista y con más de 1 de energía, un Clorus se replica.</translation>
    </message>
    <message>
        <source>The sample creature always takes the way out when there is exactly one.</source>
        <translation>El bicho de ejemplo siempre sale cuando tiene exactamente una casilla libre.</translation>
    </message>
    <message>
        <source>With more room, it moves one time in five.</source>
        <translation>Con más espacio, se mueve una de cada cinco veces.</translation>
    </message>
    <message>
        <source>Otherwise it stays, and its colour drifts a little.</source>
        <translation>Si no, se queda, y su color varía un poco.</translation>
    </message>
    <message>
        <source>Foxes, rabbits and grass (2022)</source>
        <translation>Zorros, conejos y pasto (2022)</translation>
    </message>
    <message>
        <source>The rabbit is eaten.</source>
        <translation>El conejo es devorado.</translation>
    </message>
    <message>
        <source>HugLife (2019 edition)</source>
        <translation>HugLife (edición de 2019)</translation>
    </message>
    <message>
        <source>HugLife (lab 6 edition)</source>
        <translation>HugLife (edición del lab. 6)</translation>
    </message>
    <message>
        <source>HugLife with lurkers</source>
        <translation>HugLife con acechadores</translation>
    </message>
    <message>
        <source>lurker</source>
        <translation>acechador</translation>
    </message>
    <message>
        <source>lurkers</source>
        <translation>acechadores</translation>
    </message>
    <message>
        <source>The lurker pounces.</source>
        <translation>El acechador se abalanza.</translation>
    </message>
    <message>
        <source>The lurker waits by the wall.</source>
        <translation>El acechador espera junto al muro.</translation>
    </message>
    <message>
        <source>Jungle (Iowa State)</source>
        <translation>Selva (Iowa State)</translation>
    </message>
    <message>
        <source>deer</source>
        <translation>ciervo</translation>
    </message>
    <message>
        <source>The deer dies of old age.</source>
        <translation>El ciervo muere de viejo.</translation>
    </message>
    <message>
        <source>The deer starves.</source>
        <translation>El ciervo muere de hambre.</translation>
    </message>
    <message>
        <source>A puma eats the deer.</source>
        <translation>Un puma se come al ciervo.</translation>
    </message>
    <message>
        <source>A jaguar eats the deer.</source>
        <translation>Un jaguar se come al ciervo.</translation>
    </message>
    <message>
        <source>jaguar</source>
        <translation>jaguar</translation>
    </message>
    <message>
        <source>jaguars</source>
        <translation>jaguares</translation>
    </message>
    <message>
        <source>The jaguar dies of old age.</source>
        <translation>El jaguar muere de viejo.</translation>
    </message>
    <message>
        <source>Pumas drive the jaguar out.</source>
        <translation>Los pumas expulsan al jaguar.</translation>
    </message>
    <message>
        <source>The jaguar starves.</source>
        <translation>El jaguar muere de hambre.</translation>
    </message>
    <message>
        <source>puma</source>
        <translation>puma</translation>
    </message>
    <message>
        <source>pumas</source>
        <translation>pumas</translation>
    </message>
    <message>
        <source>The puma dies of old age.</source>
        <translation>El puma muere de viejo.</translation>
    </message>
    <message>
        <source>Jaguars drive the puma out.</source>
        <translation>Los jaguares expulsan al puma.</translation>
    </message>
    <message>
        <source>The puma starves.</source>
        <translation>El puma muere de hambre.</translation>
    </message>
    <message>
        <source>The grass is eaten bare.</source>
        <translation>Se comen todo el pasto.</translation>
    </message>
    <message>
        <source>A deer is born.</source>
        <translation>Nace un ciervo.</translation>
    </message>
    <message>
        <source>A puma is born.</source>
        <translation>Nace un puma.</translation>
    </message>
    <message>
        <source>A jaguar is born.</source>
        <translation>Nace un jaguar.</translation>
    </message>
    <message>
        <source>Conway&apos;s Life</source>
        <translation>Juego de la vida de Conway</translation>
    </message>
    <message>
        <source>live cell</source>
        <translation>organismo</translation>
    </message>
    <message>
        <source>live cells</source>
        <translation>organismos</translation>
    </message>
    <message>
        <source>The cell dies of loneliness.</source>
        <translation>El organismo muere de soledad.</translation>
    </message>
    <message>
        <source>The cell dies of crowding.</source>
        <translation>El organismo muere por hacinamiento.</translation>
    </message>
    <message>
        <source>A cell is born.</source>
        <translation>Nace un organismo.</translation>
    </message>
    <message>
        <source>Wildlife (Iowa State)</source>
        <translation>Vida silvestre (Iowa State)</translation>
    </message>
    <message>
        <source>badger</source>
        <translation>tejón</translation>
    </message>
    <message>
        <source>badgers</source>
        <translation>tejones</translation>
    </message>
    <message>
        <source>The badger dies of old age.</source>
        <translation>El tejón muere de viejo.</translation>
    </message>
    <message>
        <source>Foxes drive the lone badger out.</source>
        <translation>Los zorros expulsan al tejón solitario.</translation>
    </message>
    <message>
        <source>The badger starves.</source>
        <translation>El tejón muere de hambre.</translation>
    </message>
    <message>
        <source>Badgers drive the fox out.</source>
        <translation>Los tejones expulsan al zorro.</translation>
    </message>
    <message>
        <source>A fox eats the rabbit.</source>
        <translation>Un zorro se come al conejo.</translation>
    </message>
    <message>
        <source>A badger eats the rabbit.</source>
        <translation>Un tejón se come al conejo.</translation>
    </message>
    <message>
        <source>A badger is born.</source>
        <translation>Nace un tejón.</translation>
    </message>
    <message>
        <source>grass</source>
        <comment>plural</comment>
        <translation>pastos</translation>
    </message>
    <message>
        <source>deer</source>
        <comment>plural</comment>
        <translation>ciervos</translation>
    </message>
    <message>
        <source>A Clorus gains energy only by eating. This one found no Plip, fell below 0, and starves.</source>
        <translation>Un Clorus solo gana energía comiendo. Este no encontró ningún Plip, bajó de 0 y muere de hambre.</translation>
    </message>
    <message>
        <source>An empty square with any grass beside it grows grass, unless an earlier rule has claimed it. Every rule looks at the cycle before.</source>
        <translation>En una casilla vacía con algo de pasto al lado crece pasto, salvo que una regla anterior ya haya decidido. Todas las reglas miran el ciclo anterior.</translation>
    </message>
    <message>
        <source>A rabbit is seen at ages 0, 1, 2 and 3, and then dies of old age. This one was 3 in the cycle before.</source>
        <translation>Un conejo se ve con las edades 0, 1, 2 y 3, y luego muere de viejo. Este tenía 3 en el ciclo anterior.</translation>
    </message>
    <message>
        <source>With no empty square a Plip stays, whatever else it sees. It still gains 0.2.</source>
        <translation>Sin casillas vacías, un Plip se queda, vea lo que vea. Aun así gana 0.2.</translation>
    </message>
    <message>
        <source>With no empty square a Clorus stays, at a cost of 0.01. This comes before attacking, so it would stay even beside a Plip. Many programs get this wrong.</source>
        <translation>Sin casillas vacías, un Clorus se queda, lo que le cuesta 0.01. Esto va antes que atacar, así que se quedaría aun junto a un Plip. Muchos programas fallan aquí.</translation>
    </message>
</context>
<context>
    <name>meadow::ActionFactory</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button&apos;s name and its shortcut: &quot;Play (Space)&quot;.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>meadow::ActionPrediction</name>
    <message>
        <source>%1, energy %2</source>
        <extracomment>An action in the lab&apos;s keywords, such as MOVE TOP, and the resulting energy.</extracomment>
        <translation>%1, energía %2</translation>
    </message>
</context>
<context>
    <name>meadow::ActionTable</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save Lesson</source>
        <translation>&amp;Guardar lección</translation>
    </message>
    <message>
        <source>Save Lesson &amp;As…</source>
        <translation>Guardar lección &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Export Transcript…</source>
        <translation>Exportar &amp;transcripción…</translation>
    </message>
    <message>
        <source>Export Pop&amp;ulations…</source>
        <translation>Exportar &amp;poblaciones…</translation>
    </message>
    <message>
        <source>Export a P&amp;icture…</source>
        <translation>Exportar una i&amp;magen…</translation>
    </message>
    <message>
        <source>Export an A&amp;nimation or a Web Page…</source>
        <translation>Exportar una animación o una página &amp;web…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Export R&amp;ules…</source>
        <translation>&amp;Exportar reglas…</translation>
    </message>
    <message>
        <source>Export &amp;World…</source>
        <translation>Exportar m&amp;undo…</translation>
    </message>
    <message>
        <source>Export World for the Original &amp;Lab…</source>
        <translation>Exportar mundo para el &amp;laboratorio original…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Copy Cycle</source>
        <translation>&amp;Copiar ciclo</translation>
    </message>
    <message>
        <source>Copy Cycle with &amp;Reasons</source>
        <translation>Copiar ciclo con &amp;motivos</translation>
    </message>
    <message>
        <source>Copy the &amp;java Command</source>
        <translation>Copiar el comando &amp;java</translation>
    </message>
    <message>
        <source>C&amp;lear the World</source>
        <translation>&amp;Vaciar el mundo</translation>
    </message>
    <message>
        <source>Resi&amp;ze the World…</source>
        <translation>Cambiar el &amp;tamaño del mundo…</translation>
    </message>
    <message>
        <source>&amp;Paste a Grid</source>
        <translation>&amp;Pegar una cuadrícula</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>&amp;Experiment with Many Seeds…</source>
        <translation>&amp;Experimentar con muchas semillas…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Lar&amp;ger Interface</source>
        <translation>Interfaz más &amp;grande</translation>
    </message>
    <message>
        <source>Sm&amp;aller Interface</source>
        <translation>Interfaz más &amp;pequeña</translation>
    </message>
    <message>
        <source>&amp;Usual Size</source>
        <translation>Tamaño &amp;normal</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>&amp;Restablecer la disposición</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Append the English word &quot;Language&quot; in brackets, for users who cannot read the current language.</extracomment>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>E&amp;nseñar</translation>
    </message>
    <message>
        <source>Pre&amp;sent</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>&amp;Cell by Cell</source>
        <translation>&amp;Celda a celda</translation>
    </message>
    <message>
        <source>&amp;This Square, Step by Step</source>
        <translation>&amp;Esta casilla, paso a paso</translation>
    </message>
    <message>
        <source>Pre&amp;dict</source>
        <translation>Pre&amp;decir</translation>
    </message>
    <message>
        <source>&amp;Find an Example</source>
        <translation>&amp;Buscar un ejemplo</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>&amp;Hojas de ejercicios…</translation>
    </message>
    <message>
        <source>&amp;Next Bookmark</source>
        <translation>Marcador &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Bookmark</source>
        <translation>Marcador &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Add Bookmark…</source>
        <translation>Añadir &amp;marcador…</translation>
    </message>
    <message>
        <source>&amp;Edit the Note…</source>
        <translation>Editar la &amp;nota…</translation>
    </message>
    <message>
        <source>&amp;Remove the Bookmark</source>
        <translation>&amp;Quitar el marcador</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>&amp;Compare a Student&apos;s Output…</source>
        <translation>&amp;Comparar la salida de un estudiante…</translation>
    </message>
    <message>
        <source>Compare the C&amp;lipboard</source>
        <translation>Comparar el &amp;portapapeles</translation>
    </message>
    <message>
        <source>Check a &amp;Program…</source>
        <translation>Comprobar un p&amp;rograma…</translation>
    </message>
    <message>
        <source>&amp;Grade a Class…</source>
        <translation>Ca&amp;lificar una clase…</translation>
    </message>
    <message>
        <source>Save the HugLife &amp;Tracer…</source>
        <translation>Guardar el &amp;trazador de HugLife…</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>Eje&amp;mplos</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>For &amp;Teachers</source>
        <translation>Para &amp;docentes</translation>
    </message>
    <message>
        <source>For &amp;Students</source>
        <translation>Para &amp;estudiantes</translation>
    </message>
    <message>
        <source>&amp;About Meadow</source>
        <translation>&amp;Acerca de Meadow</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca de &amp;Qt</translation>
    </message>
    <message>
        <source>Stop Presenting</source>
        <translation>Dejar de presentar</translation>
    </message>
    <message>
        <source>Ani&amp;mate Changes When Presenting</source>
        <translation>An&amp;imar los cambios al presentar</translation>
    </message>
    <message>
        <source>Rule &amp;Overview</source>
        <translation>&amp;Resumen de las reglas</translation>
    </message>
    <message>
        <source>Show the Chart</source>
        <translation>Mostrar el gráfico</translation>
    </message>
</context>
<context>
    <name>meadow::AnswerBar</name>
    <message>
        <source>energy after</source>
        <translation>energía final</translation>
    </message>
    <message>
        <source>Choose the direction too, with an arrow key.</source>
        <translation>Elige también la dirección, con una tecla de flecha.</translation>
    </message>
    <message>
        <source>Type the energy that the creature has afterwards too.</source>
        <translation>Escribe también la energía que le queda a la criatura.</translation>
    </message>
    <message>
        <source>%2 (%1)</source>
        <extracomment>An answer and its shortcut key: &quot;Fox (1)&quot;.</extracomment>
        <translation>%2 (%1)</translation>
    </message>
</context>
<context>
    <name>meadow::ArchiveReader</name>
    <message>
        <source>The archive cannot be read: %1.</source>
        <translation>No se puede leer el archivo comprimido: %1.</translation>
    </message>
    <message>
        <source>The archive has more than the limit of %L1 entries.</source>
        <translation>El archivo comprimido supera el límite de %L1 entradas.</translation>
    </message>
    <message>
        <source>The submission unpacks to more than the limit of %1 MB.</source>
        <translation>La entrega, descomprimida, supera el límite de %1 MB.</translation>
    </message>
</context>
<context>
    <name>meadow::Assignment</name>
    <message>
        <source>This is a HugLife trace, but &quot;%1&quot; has the rules of an automaton.</source>
        <translation>Esto es una traza de HugLife, pero «%1» tiene las reglas de un autómata.</translation>
    </message>
</context>
<context>
    <name>meadow::AssignmentForm</name>
    <message>
        <source>&amp;Submissions</source>
        <translation>&amp;Entregas</translation>
    </message>
    <message>
        <source>a folder or a zip</source>
        <translation>una carpeta o un zip</translation>
    </message>
    <message>
        <source>The handout that most have done</source>
        <translation>La tarea que hizo la mayoría</translation>
    </message>
    <message>
        <source>In a sandbo&amp;x</source>
        <translation>En un entorno a&amp;islado</translation>
    </message>
    <message>
        <source>Choose a &amp;Zip…</source>
        <translation>Elegir &amp;zip…</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>Elegir car&amp;peta…</translation>
    </message>
    <message>
        <source>Choose the Submissions</source>
        <translation>Elegir las entregas</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>R&amp;uns that were set</source>
        <translation>E&amp;jecuciones pedidas</translation>
    </message>
    <message>
        <source>the suite, or as in 30 30 1, 20 15 7</source>
        <translation>la batería de pruebas o, p. ej., 30 30 1, 20 15 7</translation>
    </message>
    <message>
        <source>The suite&apos;s private &amp;key</source>
        <translation>Cla&amp;ve privada de la batería</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>The output that was handed in</source>
        <translation>La salida entregada</translation>
    </message>
    <message>
        <source>The programs, built and run</source>
        <translation>Los programas, compilados y ejecutados</translation>
    </message>
    <message>
        <source>The creatures, run in a HugLife lab</source>
        <translation>Las criaturas, en un laboratorio de HugLife</translation>
    </message>
    <message>
        <source>What to &amp;judge</source>
        <translation>&amp;Qué evaluar</translation>
    </message>
    <message>
        <source>&amp;Build with</source>
        <translation>Co&amp;mpilar con</translation>
    </message>
    <message>
        <source>nothing to build</source>
        <translation>nada que compilar</translation>
    </message>
    <message>
        <source>Run w&amp;ith</source>
        <translation>Ejec&amp;utar con</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>&amp;Laboratorio</translation>
    </message>
    <message>
        <source>the folder that holds huglife</source>
        <translation>la carpeta que contiene huglife</translation>
    </message>
    <message>
        <source>Files to &amp;add to each</source>
        <translation>&amp;Archivos que añadir</translation>
    </message>
    <message>
        <source>&amp;Tools outside /usr</source>
        <translation>&amp;Herramientas fuera de /usr</translation>
    </message>
    <message>
        <source>S&amp;econds for each run</source>
        <translation>&amp;Segundos por ejecución</translation>
    </message>
    <message>
        <source>Without it, students&apos; programs can read, change and send all that you can.</source>
        <translation>Sin él, los programas de los estudiantes pueden leer, cambiar y enviar todo lo que tú puedes.</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Elegir una carpeta</translation>
    </message>
    <message>
        <source>Choose the folder or the zip that holds the submissions.</source>
        <translation>Elige la carpeta o el zip que contiene las entregas.</translation>
    </message>
    <message>
        <source>Choose the lab&apos;s folder.</source>
        <translation>Elige la carpeta del laboratorio.</translation>
    </message>
    <message>
        <source>Type the command that runs a program.</source>
        <translation>Escribe el comando que ejecuta un programa.</translation>
    </message>
    <message>
        <source>Class &amp;path</source>
        <translation>Ruta de c&amp;lases</translation>
    </message>
</context>
<context>
    <name>meadow::AutomatonCompiler</name>
    <message>
        <source>Only HugLife has energy and chance. Here a rule can count neighbours and test age.</source>
        <translation>Solo HugLife tiene energía y azar. Aquí una regla puede contar vecinos y comprobar la edad.</translation>
    </message>
    <message>
        <source>Use whole numbers here: #G&gt;0.5*#R can be written 2*#G&gt;#R.</source>
        <translation>Usa aquí números enteros: #G&gt;0.5*#R se puede escribir 2*#G&gt;#R.</translation>
    </message>
    <message>
        <source>An empty square has no age.</source>
        <translation>Una casilla vacía no tiene edad.</translation>
    </message>
</context>
<context>
    <name>meadow::AutomatonDialect</name>
    <message>
        <source>it grows older</source>
        <translation>envejece</translation>
    </message>
    <message>
        <source>it stays as it is</source>
        <translation>sigue igual</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>queda vacía</translation>
    </message>
    <message>
        <source>new: %1</source>
        <translation>nuevo: %1</translation>
    </message>
    <message>
        <source>A condition compares counts of neighbours (%1) or age, as in %2&gt;2*%3 and not(age&gt;=3). Write else for the last rule.</source>
        <translation>Una condición compara recuentos de vecinos (%1) o la edad (age), como en %2&gt;2*%3 and not(age&gt;=3). Escribe else en la última regla.</translation>
    </message>
</context>
<context>
    <name>meadow::AutomatonQuestionType</name>
    <message>
        <source>%1 at %2: what is there next?</source>
        <translation>%1 en %2: ¿qué habrá ahí después?</translation>
    </message>
    <message>
        <source>Answer with a number key, and press Enter. To let the class call out, just press Enter.</source>
        <translation>Responde con una tecla numérica y pulsa Intro. Si la clase responde en voz alta, pulsa solo Intro.</translation>
    </message>
    <message>
        <source>What is on the framed square in the next cycle? A number is an age; give that too.</source>
        <translation>¿Qué hay en la casilla enmarcada en el ciclo siguiente? Los números son edades; indica también la edad.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>The shaded edge stays empty.</source>
        <translation>El borde sombreado queda vacío.</translation>
    </message>
    <message>
        <source>Nothing lies beyond the edge.</source>
        <translation>Más allá del borde no hay nada.</translation>
    </message>
    <message>
        <source>Opposite edges are neighbours.</source>
        <translation>Los bordes opuestos son vecinos.</translation>
    </message>
    <message>
        <source>Go row by row: each square sees the new contents of those before it.</source>
        <translation>Avanza fila por fila: cada casilla ve el contenido nuevo de las anteriores.</translation>
    </message>
    <message>
        <source>A square counts itself as nearby.</source>
        <translation>Una casilla se cuenta a sí misma entre las cercanas.</translation>
    </message>
    <message>
        <source>A square does not count itself.</source>
        <translation>Una casilla no se cuenta a sí misma.</translation>
    </message>
    <message>
        <source>A newborn has age %1.</source>
        <translation>Al nacer tiene edad %1.</translation>
    </message>
    <message>
        <source>What is on the framed square in the next cycle?</source>
        <translation>¿Qué hay en la casilla enmarcada en el ciclo siguiente?</translation>
    </message>
    <message>
        <source>You may have tried the rules in another order. The first one that applies decides.</source>
        <translation>Quizá probaste las reglas en otro orden. Decide la primera que se cumple.</translation>
    </message>
    <message>
        <source>You may have skipped the rule that applies when %1.</source>
        <translation>Quizá te saltaste la regla que se aplica cuando %1.</translation>
    </message>
    <message>
        <source>You may have asked whether %1; the rule asks whether %2.</source>
        <translation>Quizá comprobaste si %1; la regla pregunta si %2.</translation>
    </message>
    <message>
        <source>You may have counted the cell itself. Only its neighbours count.</source>
        <translation>Quizá contaste la propia celda. Solo cuentan sus vecinos.</translation>
    </message>
    <message>
        <source>Not right: you chose &quot;%1&quot;, but the answer is &quot;%2&quot;.</source>
        <translation>Incorrecto: elegiste «%1», pero la respuesta es «%2».</translation>
    </message>
</context>
<context>
    <name>meadow::AutomatonRuleSet</name>
    <message>
        <source>The %1 dies.</source>
        <translation>El %1 muere.</translation>
    </message>
    <message>
        <source>The new %1 replaces the %2.</source>
        <translation>El nuevo %1 reemplaza al %2.</translation>
    </message>
    <message>
        <source>The %1 appears.</source>
        <translation>Aparece el %1.</translation>
    </message>
    <message>
        <source>The square stays empty.</source>
        <translation>La casilla sigue vacía.</translation>
    </message>
    <message>
        <source>The %1 grows one cycle older.</source>
        <translation>El %1 envejece un ciclo.</translation>
    </message>
    <message>
        <source>The %1 stays.</source>
        <translation>El %1 se mantiene.</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>age %1</source>
        <translation>edad %1</translation>
    </message>
    <message>
        <source>With ages</source>
        <translation>Con edades</translation>
    </message>
</context>
<context>
    <name>meadow::AutomatonSchema</name>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>stay empty</source>
        <translation>quedan vacíos</translation>
    </message>
    <message>
        <source>live</source>
        <translation>viven</translation>
    </message>
    <message>
        <source>wrap around</source>
        <translation>dan la vuelta</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Vecinos</translation>
    </message>
    <message>
        <source>all eight</source>
        <translation>los ocho</translation>
    </message>
    <message>
        <source>the four sides</source>
        <translation>los cuatro lados</translation>
    </message>
    <message>
        <source>A cell counts itself</source>
        <translation>La celda se cuenta a sí misma</translation>
    </message>
    <message>
        <source>all together</source>
        <translation>todas a la vez</translation>
    </message>
    <message>
        <source>one by one, in place</source>
        <translation>una a una, in situ</translation>
    </message>
    <message>
        <source>Cells change</source>
        <translation>Las celdas cambian</translation>
    </message>
    <message>
        <source>This needs update = &quot;in place&quot;.</source>
        <translation>Esto requiere update = &quot;in place&quot;.</translation>
    </message>
</context>
<context>
    <name>meadow::AutomatonTransition</name>
    <message>
        <source>This square is on the edge of the world. No rule applies to it: the edges stay empty in every cycle, whatever lives beside them.</source>
        <translation>Esta casilla está en el borde del mundo. No se le aplica ninguna regla: los bordes quedan vacíos en todos los ciclos, viva lo que viva a su lado.</translation>
    </message>
    <message>
        <source>This run starts from a given world, so nothing was drawn at random.</source>
        <translation>Esta ejecución parte de un mundo dado, así que no se sorteó nada.</translation>
    </message>
    <message>
        <source>Why %1 is always empty</source>
        <translation>Por qué %1 siempre está vacía</translation>
    </message>
    <message>
        <source>Why %1 starts empty</source>
        <translation>Por qué %1 empieza vacía</translation>
    </message>
    <message>
        <source>Why the %1 starts at %2</source>
        <translation>Por qué el %1 empieza en %2</translation>
    </message>
    <message>
        <source>Why %1 is still empty</source>
        <translation>Por qué %1 sigue vacía</translation>
    </message>
    <message>
        <source>Why the %1 at %2 is still there</source>
        <translation>Por qué el %1 de %2 sigue ahí</translation>
    </message>
    <message>
        <source>Why the %1 at %2 appeared</source>
        <translation>Por qué apareció el %1 de %2</translation>
    </message>
    <message>
        <source>Why the %1 at %2 is gone</source>
        <translation>Por qué desapareció el %1 de %2</translation>
    </message>
    <message>
        <source>Why the %1 at %2 replaced the %3</source>
        <translation>Por qué el %1 de %2 reemplazó al %3</translation>
    </message>
    <message>
        <source>At its turn</source>
        <translation>En su turno</translation>
    </message>
    <message>
        <source>Cycle %1</source>
        <translation>Ciclo %1</translation>
    </message>
    <message>
        <source>These rules update cells in place, so the squares before this one had changed already.</source>
        <translation>Estas reglas actualizan las celdas in situ, así que las casillas anteriores a esta ya habían cambiado.</translation>
    </message>
</context>
<context>
    <name>meadow::AutosaveManager</name>
    <message>
        <source>Unsaved work could not be recovered after a crash. %1</source>
        <translation>No se pudo recuperar el trabajo sin guardar tras un cierre inesperado. %1</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Recuperar el trabajo sin guardar</translation>
    </message>
    <message>
        <source>Meadow ended with unsaved work on %1. Do you want it back?</source>
        <translation>Meadow se cerró con trabajo sin guardar (%1). ¿Quieres recuperarlo?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>Preguntar más &amp;tarde</translation>
    </message>
</context>
<context>
    <name>meadow::BaselineRun</name>
    <message>
        <source>The pinned run cannot go on. %1</source>
        <translation>La ejecución fijada no puede continuar. %1</translation>
    </message>
</context>
<context>
    <name>meadow::BatchGrader</name>
    <message>
        <source>HugLife is graded from traces, so it takes no runs.</source>
        <translation>HugLife se califica con trazas, así que no admite ejecuciones.</translation>
    </message>
    <message>
        <source>A lab goes only with HugLife&apos;s rules.</source>
        <translation>Un laboratorio solo se puede usar con las reglas de HugLife.</translation>
    </message>
    <message>
        <source>There is a command that builds the programs, but none that runs them.</source>
        <translation>Hay un comando que compila los programas, pero ninguno que los ejecute.</translation>
    </message>
    <message>
        <source>No diagnosis was proven, so the credit for the rules is an estimate.</source>
        <translation>No se demostró ningún diagnóstico, así que los puntos por las reglas son una estimación.</translation>
    </message>
    <message>
        <source>Meadow could not grade this, through no fault of the student&apos;s: %1</source>
        <translation>Meadow no pudo calificar esto, por causas ajenas al estudiante: %1</translation>
    </message>
    <message>
        <source>This is a HugLife trace, and the class is graded on transcripts.</source>
        <translation>Esto es una traza de HugLife, y la clase se califica con transcripciones.</translation>
    </message>
    <message>
        <source>Nothing in these files could be credited as what was set: %1</source>
        <translation>Nada de estos archivos pudo puntuarse como lo que se pidió: %1</translation>
    </message>
    <message>
        <source>The class was scored under %1, the edition of your lab.</source>
        <translation>La clase se calificó con %1, la edición de tu laboratorio.</translation>
    </message>
    <message>
        <source>The class was scored under %1, the edition that fits the most students.</source>
        <translation>La clase se calificó con %1, la edición que corresponde a más estudiantes.</translation>
    </message>
    <message>
        <source>This is source code with no output. It gets a mark when the programs are run.</source>
        <translation>Es código fuente sin salida. Recibirá una calificación cuando se ejecuten los programas.</translation>
    </message>
</context>
<context>
    <name>meadow::BookmarkBar</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>This lesson has %n bookmark(s). Press Next to begin.</source>
        <translation>
            <numerusform>Esta lección tiene %n marcador. Pulsa Siguiente para empezar.</numerusform>
            <numerusform>Esta lección tiene %n marcadores. Pulsa Siguiente para empezar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::BookmarkController</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>What should the class notice here?</source>
        <translation>¿En qué debe fijarse aquí la clase?</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>Añadir marcador</translation>
    </message>
    <message>
        <source>Edit the Note</source>
        <translation>Editar la nota</translation>
    </message>
    <message>
        <source>Remove the Bookmark</source>
        <translation>Quitar el marcador</translation>
    </message>
</context>
<context>
    <name>meadow::BoundaryRunMessages</name>
    <message>
        <source>Warning: your program fails with a seed beyond 32 bits, as in the run %1. Java&apos;s Random takes a long.</source>
        <translation>Aviso: tu programa falla con una semilla de más de 32 bits, como en la ejecución %1. Random de Java recibe un long.</translation>
    </message>
    <message>
        <source>Warning: your program fails with a negative seed, as in the run %1.</source>
        <translation>Aviso: tu programa falla con una semilla negativa, como en la ejecución %1.</translation>
    </message>
    <message>
        <source>Warning: your program fails when the seed is omitted. The handout suggests making it optional.</source>
        <translation>Aviso: tu programa falla cuando se omite la semilla. El enunciado sugiere que sea opcional.</translation>
    </message>
    <message>
        <source>Warning: when the seed is omitted, your program starts from the same world each time. The handout asks for a different one.</source>
        <translation>Aviso: cuando se omite la semilla, tu programa empieza siempre con el mismo mundo. El enunciado pide uno distinto cada vez.</translation>
    </message>
    <message>
        <source>A 64-bit seed, a negative seed and an omitted seed were tried too, and work.</source>
        <translation>También se probaron una semilla de 64 bits, una negativa y una omitida, y funcionan.</translation>
    </message>
    <message>
        <source>Warning: your program fails with 0 cycles, as in the run %1. It should print only the start.</source>
        <translation>Aviso: tu programa falla con 0 ciclos, como en la ejecución %1. Debería imprimir solo el inicio.</translation>
    </message>
</context>
<context>
    <name>meadow::BubblewrapSandbox</name>
    <message>
        <source>Students&apos; programs run only in a sandbox, and bubblewrap (bwrap) is not installed. Install it, or turn the sandbox off at your own risk.</source>
        <translation>Los programas de los estudiantes solo se ejecutan en un entorno aislado, y bubblewrap (bwrap) no está instalado. Instálalo, o desactiva el entorno aislado bajo tu responsabilidad.</translation>
    </message>
    <message>
        <source>There is no folder &quot;%1&quot;.</source>
        <translation>No existe la carpeta «%1».</translation>
    </message>
    <message>
        <source>Students&apos; programs run only in a sandbox, and none can be made on this machine (%1). Turn the sandbox off at your own risk.</source>
        <translation>Los programas de los estudiantes solo se ejecutan en un entorno aislado, y en este equipo no se puede crear uno (%1). Desactívalo bajo tu responsabilidad.</translation>
    </message>
</context>
<context>
    <name>meadow::BufferedWriter</name>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>No se pudo escribir la salida: %1.</translation>
    </message>
</context>
<context>
    <name>meadow::BuiltinRegistry</name>
    <message>
        <source>Every Rule of Foxes, Rabbits and Grass</source>
        <translation>Todas las reglas de zorros, conejos y pasto</translation>
    </message>
    <message>
        <source>Every Rule of HugLife</source>
        <translation>Todas las reglas de HugLife</translation>
    </message>
</context>
<context>
    <name>meadow::CellHistoryModel</name>
    <message>
        <source>Cycle %1: %2</source>
        <translation>Ciclo %1: %2</translation>
    </message>
</context>
<context>
    <name>meadow::CellHistoryView</name>
    <message>
        <source>History
of %1</source>
        <translation>Historial
de %1</translation>
    </message>
</context>
<context>
    <name>meadow::CellType</name>
    <message>
        <source>empty square</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>empty squares</source>
        <translation>huecos</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>muros</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 is a count and %2 is a species name, as in &quot;3 foxes&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>meadow::ChangesModel</name>
    <message>
        <source>%1 Then the square was painted over.</source>
        <translation>%1 Después se pintó encima de la casilla.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué pasó</translation>
    </message>
    <message>
        <source>In shorthand</source>
        <translation>En notación</translation>
    </message>
</context>
<context>
    <name>meadow::ChangesPane</name>
    <message>
        <source>Which changes to list</source>
        <translation>Qué cambios mostrar</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>Todos los cambios</translation>
    </message>
    <message>
        <source>Nothing has changed yet in cycle 0</source>
        <translation>En el ciclo 0 aún no ha cambiado nada</translation>
    </message>
    <message numerus="yes">
        <source>This rule decided %Ln time(s) in cycle %1</source>
        <translation>
            <numerusform>Esta regla decidió %Ln vez en el ciclo %1</numerusform>
            <numerusform>Esta regla decidió %Ln veces en el ciclo %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tic(s) in cycle %1</source>
        <translation>
            <numerusform>%Ln tic en el ciclo %1</numerusform>
            <numerusform>%Ln tics en el ciclo %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) in cycle %1; the nearest are listed</source>
        <translation>
            <numerusform>%Ln cambio en el ciclo %1; se muestran los más cercanos</numerusform>
            <numerusform>%Ln cambios en el ciclo %1; se muestran los más cercanos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) in cycle %1</source>
        <translation>
            <numerusform>%Ln cambio en el ciclo %1</numerusform>
            <numerusform>%Ln cambios en el ciclo %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::ChartLegend</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A species name and its value: &quot;Foxes: 12&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>meadow::CheckSession</name>
    <message>
        <source>Choose the folder that holds your program.</source>
        <translation>Elige la carpeta que contiene tu programa.</translation>
    </message>
    <message>
        <source>Type the command that runs your program, such as &quot;java Simulation&quot;.</source>
        <translation>Escribe el comando que ejecuta tu programa, como «java Simulation».</translation>
    </message>
    <message>
        <source>There is no folder &quot;%1&quot;.</source>
        <translation>No existe la carpeta «%1».</translation>
    </message>
</context>
<context>
    <name>meadow::CheckToolBar</name>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>nothing to build</source>
        <translation>nada que compilar</translation>
    </message>
    <message>
        <source>It gets the size, the cycles and the seed as arguments, or in place of {size}, {cycles} and {seed}.</source>
        <translation>Recibe el tamaño, los ciclos y la semilla como argumentos, o en lugar de {size}, {cycles} y {seed}.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Compilar</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Again when files change</source>
        <translation>Repetir si hay cambios</translation>
    </message>
    <message>
        <source>Choose the Folder of Your Program</source>
        <translation>Elegir la carpeta de tu programa</translation>
    </message>
    <message>
        <source>This is a HugLife lab. Its creatures are compiled and tested in a copy.</source>
        <translation>Es un laboratorio de HugLife. Sus criaturas se compilan y se prueban en una copia.</translation>
    </message>
    <message>
        <source>as in {world} {cycles}\n</source>
        <translation>como {world} {cycles}\n</translation>
    </message>
    <message>
        <source>jar files of course libraries</source>
        <translation>archivos jar de las bibliotecas del curso</translation>
    </message>
    <message>
        <source>Standard &amp;input</source>
        <translation>&amp;Entrada estándar</translation>
    </message>
    <message>
        <source>Class &amp;path</source>
        <translation>Ruta de c&amp;lases</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
</context>
<context>
    <name>meadow::ClassFileStore</name>
    <message>
        <source>The folder cannot be read: %1.</source>
        <translation>No se puede leer la carpeta: %1.</translation>
    </message>
    <message>
        <source>The name of &quot;%1&quot; is in an encoding that cannot be read. Rename it, or grade the zip itself.</source>
        <translation>El nombre de «%1» tiene una codificación que no se puede leer. Cámbialo, o califica directamente el zip.</translation>
    </message>
    <message>
        <source>The name is in an encoding that cannot be read.</source>
        <translation>El nombre tiene una codificación que no se puede leer.</translation>
    </message>
    <message>
        <source>The folder has more than the limit of %L1 files.</source>
        <translation>La carpeta supera el límite de %L1 archivos.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of %1 GB.</source>
        <translation>El archivo, descomprimido, supera el límite de %1 GB.</translation>
    </message>
    <message>
        <source>Links and special files are not read.</source>
        <translation>Los enlaces y los archivos especiales no se leen.</translation>
    </message>
</context>
<context>
    <name>meadow::CommonSchema</name>
    <message>
        <source>The name must be at most 60 letters, digits, spaces and hyphens.</source>
        <translation>El nombre debe tener como máximo 60 letras, dígitos, espacios y guiones.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Plural</source>
        <translation>Plural</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Fracción</translation>
    </message>
    <message>
        <source>A name starts with a letter, and has at most 32 letters, digits, spaces and hyphens.</source>
        <translation>Un nombre empieza por una letra y tiene como máximo 32 letras, dígitos, espacios y guiones.</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>A symbol is one letter from A to Z, or one of . * @ % $ ~ ^ _</source>
        <translation>Un símbolo es una letra de la A a la Z, o uno de estos: . * @ % $ ~ ^ _</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>A colour is written as &quot;#D55E00&quot;.</source>
        <translation>Un color se escribe como &quot;#D55E00&quot;.</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>zorro</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>conejo</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>pasto</translation>
    </message>
    <message>
        <source>wolf</source>
        <translation>lobo</translation>
    </message>
    <message>
        <source>badger</source>
        <translation>tejón</translation>
    </message>
    <message>
        <source>deer</source>
        <translation>ciervo</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>gato</translation>
    </message>
    <message>
        <source>jaguar</source>
        <translation>jaguar</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>pájaro</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>flor</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>árbol</translation>
    </message>
    <message>
        <source>plip</source>
        <translation>plip</translation>
    </message>
    <message>
        <source>clorus</source>
        <translation>clorus</translation>
    </message>
    <message>
        <source>square</source>
        <translation>cuadrado</translation>
    </message>
    <message>
        <source>disc</source>
        <translation>círculo</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>rombo</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
</context>
<context>
    <name>meadow::CompareController</name>
    <message>
        <source>Choose the Lab&apos;s huglife Folder</source>
        <translation>Elegir la carpeta huglife del laboratorio</translation>
    </message>
    <message>
        <source>The Tracer Was Saved</source>
        <translation>Se guardó el trazador</translation>
    </message>
</context>
<context>
    <name>meadow::CompareToolBar</name>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>size cycles seed</source>
        <translation>tamaño ciclos semilla</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Detect the assignment</source>
        <translation>Detectar la tarea</translation>
    </message>
    <message>
        <source>The size, the cycles and the seed. For an output with only its first and last grids, just the cycles.</source>
        <translation>El tamaño, los ciclos y la semilla. Para una salida que solo tiene la primera y la última cuadrícula, solo los ciclos.</translation>
    </message>
    <message>
        <source>Choose the World That the Output Starts From</source>
        <translation>Elegir el mundo del que parte la salida</translation>
    </message>
    <message>
        <source>Detected: %1</source>
        <translation>Detectado: %1</translation>
    </message>
    <message>
        <source>The number of cycles</source>
        <translation>El número de ciclos</translation>
    </message>
    <message>
        <source>HugLife, in the lab&apos;s own edition</source>
        <translation>HugLife, en la edición de la práctica</translation>
    </message>
    <message>
        <source>Diagnosed rules</source>
        <translation>Reglas diagnosticadas</translation>
    </message>
</context>
<context>
    <name>meadow::CompareWindow</name>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Previous Error</source>
        <translation>Error anterior</translation>
    </message>
    <message>
        <source>Next Error</source>
        <translation>Error siguiente</translation>
    </message>
    <message>
        <source>Open as Rules</source>
        <translation>Abrir como reglas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Check a Program</source>
        <translation>Comprobar programa</translation>
    </message>
    <message>
        <source>Running your program…</source>
        <translation>Ejecutando tu programa…</translation>
    </message>
    <message>
        <source>Compare: %1</source>
        <translation>Comparar: %1</translation>
    </message>
    <message>
        <source>The strong lines are your output. The faint lines, and the numbers in brackets, are the reference.</source>
        <translation>Las líneas intensas son tu salida. Las líneas tenues y los números entre paréntesis son la referencia.</translation>
    </message>
    <message>
        <source>Drop your program&apos;s output here, paste it, or open it. Or have Meadow run the program.

A name such as 10_1_765.txt tells Meadow the size, the cycles and the seed.
Several runs together give a surer diagnosis. For HugLife, give it a trace.</source>
        <translation>Arrastra aquí la salida de tu programa, pégala o ábrela. O deja que Meadow ejecute el programa.

Un nombre como 10_1_765.txt le indica a Meadow el tamaño, los ciclos y la semilla.
Varias ejecuciones juntas dan un diagnóstico más seguro. Para HugLife, dale una traza.</translation>
    </message>
    <message>
        <source>Open a Student&apos;s Output</source>
        <translation>Abrir la salida de un estudiante</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>No hay texto en el portapapeles.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
</context>
<context>
    <name>meadow::ComparisonPhrases</name>
    <message>
        <source>%1, %2</source>
        <comment>a list of nouns</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 square of %2</source>
        <translation>%1 casilla de %2</translation>
    </message>
    <message>
        <source>%1 squares of %2</source>
        <translation>%1 casillas de %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a count of animals: 3 foxes</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>there is no %1 nearby</source>
        <translation>no hay %1 cerca</translation>
    </message>
    <message>
        <source>there are no %1 nearby</source>
        <translation>no hay %1 cerca</translation>
    </message>
    <message>
        <source>new %1</source>
        <translation>%1 nuevo</translation>
    </message>
    <message>
        <source>a new %1</source>
        <translation>un nuevo %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>a list of nouns</comment>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>a list of alternatives</comment>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>fewer than %1</source>
        <translation>menos de %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>menos de %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>como máximo %1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exactamente %1</translation>
    </message>
    <message>
        <source>any number other than %1</source>
        <translation>cualquier número distinto de %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>squares of %1</source>
        <translation>casillas de %1</translation>
    </message>
    <message>
        <source>%1 combined</source>
        <extracomment>%1 is a list of species, such as &quot;badgers and foxes&quot;.</extracomment>
        <translation>%1 juntos</translation>
    </message>
    <message>
        <source>fewer %1 than %2</source>
        <translation>menos %1 que %2</translation>
    </message>
    <message>
        <source>at most as many %1 as %2</source>
        <translation>como máximo igual número de %1 que de %2</translation>
    </message>
    <message>
        <source>exactly as many %1 as %2</source>
        <translation>igual número de %1 que de %2</translation>
    </message>
    <message>
        <source>either more or fewer %1 than %2</source>
        <translation>distinto número de %1 que de %2</translation>
    </message>
    <message>
        <source>at least as many %1 as %2</source>
        <translation>al menos igual número de %1 que de %2</translation>
    </message>
    <message>
        <source>more %1 than %2</source>
        <translation>más %1 que %2</translation>
    </message>
    <message>
        <source>fewer than twice as many %1 as %2</source>
        <translation>menos del doble de %1 que de %2</translation>
    </message>
    <message>
        <source>at most twice as many %1 as %2</source>
        <translation>como máximo el doble de %1 que de %2</translation>
    </message>
    <message>
        <source>exactly twice as many %1 as %2</source>
        <translation>exactamente el doble de %1 que de %2</translation>
    </message>
    <message>
        <source>either more or fewer than twice as many %1 as %2</source>
        <translation>más o bien menos del doble de %1 que de %2</translation>
    </message>
    <message>
        <source>at least twice as many %1 as %2</source>
        <translation>al menos el doble de %1 que de %2</translation>
    </message>
    <message>
        <source>more than twice as many %1 as %2</source>
        <translation>más del doble de %1 que de %2</translation>
    </message>
    <message>
        <source>fewer than %3 times as many %1 as %2</source>
        <translation>un número de %1 menor que %3 veces el de %2</translation>
    </message>
    <message>
        <source>at most %3 times as many %1 as %2</source>
        <translation>un número de %1 de como máximo %3 veces el de %2</translation>
    </message>
    <message>
        <source>exactly %3 times as many %1 as %2</source>
        <translation>un número de %1 igual a %3 veces el de %2</translation>
    </message>
    <message>
        <source>either more or fewer than %3 times as many %1 as %2</source>
        <translation>un número de %1 distinto de %3 veces el de %2</translation>
    </message>
    <message>
        <source>at least %3 times as many %1 as %2</source>
        <translation>un número de %1 de al menos %3 veces el de %2</translation>
    </message>
    <message>
        <source>more than %3 times as many %1 as %2</source>
        <translation>un número de %1 mayor que %3 veces el de %2</translation>
    </message>
    <message>
        <source>the number of %1 nearby</source>
        <translation>la cantidad de %1 cerca</translation>
    </message>
    <message>
        <source>its age</source>
        <translation>su edad</translation>
    </message>
    <message>
        <source>its energy</source>
        <translation>su energía</translation>
    </message>
    <message>
        <source>the random number</source>
        <translation>el número aleatorio</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <extracomment>%1 is a factor, and %2 is such as &quot;its age&quot;.</extracomment>
        <translation>%1 veces %2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 menos %2</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 más %2</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 es menor que %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 es como máximo %2</translation>
    </message>
    <message>
        <source>%1 is exactly %2</source>
        <translation>%1 es exactamente %2</translation>
    </message>
    <message>
        <source>%1 is different from %2</source>
        <translation>%1 es mayor o menor que %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 es al menos %2</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 es mayor que %2</translation>
    </message>
</context>
<context>
    <name>meadow::ConditionDelegate</name>
    <message>
        <source>Drag sideways to change this number. Alt+Up and Alt+Down change it too, and Alt+Left and Alt+Right choose another number of the rule.</source>
        <translation>Arrastra hacia los lados para cambiar este número. Alt+Arriba y Alt+Abajo también lo cambian, y Alt+Izquierda y Alt+Derecha eligen otro número de la regla.</translation>
    </message>
</context>
<context>
    <name>meadow::ConditionDescriber</name>
    <message>
        <source>an earlier rule applies</source>
        <translation>se aplica una regla anterior</translation>
    </message>
    <message>
        <source>no earlier rule applies</source>
        <translation>no se aplica ninguna regla anterior</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>clauses</comment>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>clauses</comment>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>clauses</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, and also %2</source>
        <translation>%1, y además %2</translation>
    </message>
    <message>
        <source>%1, or else %2</source>
        <translation>%1, o bien %2</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>there are %1 nearby</source>
        <extracomment>%1 is a ratio phrase, such as &quot;more foxes than rabbits&quot;.</extracomment>
        <translation>hay %1 cerca</translation>
    </message>
    <message>
        <source>fewer than %1 are nearby</source>
        <translation>hay menos de %1 cerca</translation>
    </message>
    <message>
        <source>at most %1 is nearby</source>
        <translation>hay como máximo %1 cerca</translation>
    </message>
    <message>
        <source>at most %1 are nearby</source>
        <translation>hay como máximo %1 cerca</translation>
    </message>
    <message>
        <source>exactly %1 is nearby</source>
        <translation>hay exactamente %1 cerca</translation>
    </message>
    <message>
        <source>exactly %1 are nearby</source>
        <translation>hay exactamente %1 cerca</translation>
    </message>
    <message>
        <source>there is some %1 nearby</source>
        <translation>hay algo de %1 cerca</translation>
    </message>
    <message>
        <source>at least %1 is nearby</source>
        <translation>hay al menos %1 cerca</translation>
    </message>
    <message>
        <source>at least %1 are nearby</source>
        <translation>hay al menos %1 cerca</translation>
    </message>
    <message>
        <source>a random draw with %1% probability succeeds</source>
        <translation>sale un sorteo con un %1 % de probabilidad</translation>
    </message>
</context>
<context>
    <name>meadow::ConditionParser</name>
    <message>
        <source>Expected &quot;and&quot;, &quot;or&quot; or the end of the condition.</source>
        <translation>Se esperaba «and», «or» o el final de la condición.</translation>
    </message>
    <message>
        <source>A condition can be nested at most %1 deep.</source>
        <translation>Una condición puede tener como máximo %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation>Falta un paréntesis de cierre.</translation>
    </message>
    <message>
        <source>Expected a comparison: one of &lt;, &lt;=, ==, !=, &gt;= and &gt;.</source>
        <translation>Se esperaba una comparación: &lt;, &lt;=, ==, !=, &gt;= o &gt;.</translation>
    </message>
    <message>
        <source>One side of a multiplication must be a plain number.</source>
        <translation>Un lado de una multiplicación debe ser un simple número.</translation>
    </message>
    <message>
        <source>A number in a condition can be at most %1.</source>
        <translation>Un número de una condición puede ser como máximo %1.</translation>
    </message>
    <message>
        <source>After # comes what to count.</source>
        <translation>Después de # va lo que se cuenta.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here. To count neighbours, write #%1.</source>
        <translation>«%1» no se reconoce aquí. Para contar vecinos, escribe #%1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here. Did you mean &quot;%2&quot;?</source>
        <translation>«%1» no se reconoce aquí. ¿Quisiste decir «%2»?</translation>
    </message>
    <message>
        <source>Expected a number or a count of neighbours, which starts with #.</source>
        <translation>Se esperaba un número o un recuento de vecinos, que empieza por #.</translation>
    </message>
</context>
<context>
    <name>meadow::CreatureHistoryModel</name>
    <message>
        <source>The story goes on, but is not told beyond this.</source>
        <translation>La historia continúa, pero solo se cuenta hasta aquí.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Ciclo</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué pasó</translation>
    </message>
    <message>
        <source>Energy afterwards</source>
        <translation>Energía final</translation>
    </message>
</context>
<context>
    <name>meadow::CreatureHistoryPane</name>
    <message>
        <source>Life story</source>
        <translation>Biografía</translation>
    </message>
    <message>
        <source>The life of %1</source>
        <translation>La vida del %1</translation>
    </message>
    <message>
        <source>The life of %1, born to %2 in cycle %3</source>
        <translation>La vida del %1, nacido del %2 en el ciclo %3</translation>
    </message>
</context>
<context>
    <name>meadow::CreatureProbe</name>
    <message>
        <source>Checking a HugLife lab needs a JDK, and java is not on the PATH.</source>
        <translation>Para comprobar un laboratorio de HugLife hace falta un JDK, y java no está en el PATH.</translation>
    </message>
    <message>
        <source>A lab goes only with HugLife&apos;s rules.</source>
        <translation>Un laboratorio solo se puede usar con las reglas de HugLife.</translation>
    </message>
    <message>
        <source>The lab&apos;s simulator is that of the edition %1, so those rules were used.</source>
        <translation>El simulador del laboratorio es el de la edición %1, así que se usaron esas reglas.</translation>
    </message>
    <message>
        <source>No trace was written, because the tracer does not compile with this lab.</source>
        <translation>No se escribió ninguna traza, porque el trazador no compila con este laboratorio.</translation>
    </message>
</context>
<context>
    <name>meadow::CreatureSourceMessages</name>
    <message>
        <source>%1 and %2 differ, and either may be the %3. Keep the one that counts.</source>
        <translation>%1 y %2 son distintos, y cualquiera de los dos puede ser el %3. Conserva el que cuenta.</translation>
    </message>
</context>
<context>
    <name>meadow::CycleRangeEdit</name>
    <message>
        <source>&amp;First cycle</source>
        <translation>&amp;Primer ciclo</translation>
    </message>
    <message>
        <source>&amp;Last cycle</source>
        <translation>Úl&amp;timo ciclo</translation>
    </message>
</context>
<context>
    <name>meadow::DensityDialog</name>
    <message>
        <source>Random World</source>
        <translation>Mundo aleatorio</translation>
    </message>
    <message>
        <source>How much of the world does each take at the start?</source>
        <translation>¿Qué parte del mundo ocupa cada uno al inicio?</translation>
    </message>
    <message>
        <source>That is more than the whole world.</source>
        <translation>Eso es más que el mundo entero.</translation>
    </message>
    <message>
        <source>That leaves %L1% empty.</source>
        <translation>Queda vacío el %L1%.</translation>
    </message>
</context>
<context>
    <name>meadow::Document</name>
    <message>
        <source>Change the Start</source>
        <translation>Cambiar el inicio</translation>
    </message>
    <message numerus="yes">
        <source>At this size, what stands on %Ln square(s) of the world is left out.</source>
        <translation>
            <numerusform>Con este tamaño, queda fuera lo que hay en %Ln casilla del mundo.</numerusform>
            <numerusform>Con este tamaño, queda fuera lo que hay en %Ln casillas del mundo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bookmarks were written for another start, so their notes may no longer fit.</source>
        <translation>Los marcadores se escribieron para otro inicio, así que quizá sus notas ya no correspondan.</translation>
    </message>
    <message>
        <source>Change the Rules</source>
        <translation>Cambiar las reglas</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>A new future starts here, so what was painted in later cycles is gone. Undo brings it back.</source>
        <translation>Aquí empieza un futuro nuevo, así que se perdió lo pintado en ciclos posteriores. Deshacer lo recupera.</translation>
    </message>
</context>
<context>
    <name>meadow::DocumentLoader</name>
    <message>
        <source>This world runs under the rules &quot;%1&quot;.</source>
        <translation>Este mundo se ejecuta con las reglas «%1».</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Portapapeles</translation>
    </message>
</context>
<context>
    <name>meadow::EditController</name>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>Tamaño…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Resize the World</source>
        <translation>Cambiar el tamaño del mundo</translation>
    </message>
    <message>
        <source>The world as it is now becomes the start of a run of this size:</source>
        <translation>El mundo, tal como está ahora, pasa a ser el inicio de una ejecución de este tamaño:</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>No hay texto en el portapapeles.</translation>
    </message>
    <message>
        <source>Paste a Grid</source>
        <translation>Pegar una cuadrícula</translation>
    </message>
    <message>
        <source>The run starts over from this world, as cycle 0.</source>
        <translation>La ejecución vuelve a empezar con este mundo como ciclo 0.</translation>
    </message>
</context>
<context>
    <name>meadow::EditableTable</name>
    <message>
        <source>Move Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Double-click a cell to change it.</source>
        <translation>Haz doble clic en una celda para cambiarla.</translation>
    </message>
</context>
<context>
    <name>meadow::EditionSelectionMessages</name>
    <message>
        <source>Under the rules &quot;%1&quot;, another edition of the assignment, this would match.</source>
        <translation>Con las reglas «%1», otra edición de la tarea, esto coincidiría.</translation>
    </message>
    <message numerus="yes">
        <source>Under the rules &quot;%1&quot;, another edition of the assignment, there would be only %n finding(s).</source>
        <translation>
            <numerusform>Con las reglas «%1», otra edición de la tarea, solo habría %n hallazgo.</numerusform>
            <numerusform>Con las reglas «%1», otra edición de la tarea, solo habría %n hallazgos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::ExampleFactory</name>
    <message>
        <source>Handout: First Example (5 3 12349893)</source>
        <translation>Enunciado: primer ejemplo (5 3 12349893)</translation>
    </message>
    <message>
        <source>Handout: Second Example (10 1 765)</source>
        <translation>Enunciado: segundo ejemplo (10 1 765)</translation>
    </message>
    <message>
        <source>Handout: A Rabbit Dies of Old Age (7 4 397983435)</source>
        <translation>Enunciado: un conejo muere de viejo (7 4 397983435)</translation>
    </message>
    <message>
        <source>A Larger Meadow (30 200 1)</source>
        <translation>Una pradera más grande (30 200 1)</translation>
    </message>
    <message>
        <source>HugLife: The Sample Creature (samplesolo)</source>
        <translation>HugLife: el bicho de ejemplo (samplesolo)</translation>
    </message>
    <message>
        <source>HugLife: Plips Fill the World (sampleplip)</source>
        <translation>HugLife: los Plips llenan el mundo (sampleplip)</translation>
    </message>
    <message>
        <source>HugLife: Plips and Cloruses (strugggz)</source>
        <translation>HugLife: Plips y Clorus (strugggz)</translation>
    </message>
</context>
<context>
    <name>meadow::ExperimentController</name>
    <message>
        <source>Open a Run of the Experiment</source>
        <translation>Abrir una ejecución del experimento</translation>
    </message>
</context>
<context>
    <name>meadow::ExperimentWindow</name>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>E&amp;xportar CSV…</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>One run cannot say whether a species survives. Run many seeds of the workbench&apos;s world,
and see how the answer changes with the size or with a number in the rules.</source>
        <translation>Una sola ejecución no dice si una especie sobrevive. Ejecuta el mundo de la mesa de trabajo con muchas
semillas y mira cómo cambia la respuesta con el tamaño o con un número de las reglas.</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation>&amp;Variar</translation>
    </message>
    <message>
        <source>&amp;over</source>
        <translation>&amp;en</translation>
    </message>
    <message>
        <source>&amp;Seeds</source>
        <translation>&amp;Semillas</translation>
    </message>
    <message>
        <source>C&amp;ycles</source>
        <translation>C&amp;iclos</translation>
    </message>
    <message>
        <source>Nothing but the seed</source>
        <translation>Solo la semilla</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>The experiment was cancelled.</source>
        <translation>Se canceló el experimento.</translation>
    </message>
    <message>
        <source>No second parameter</source>
        <translation>Sin segundo parámetro</translation>
    </message>
    <message>
        <source>Export C&amp;hart…</source>
        <translation>Exportar &amp;gráfico…</translation>
    </message>
    <message>
        <source>Export a Picture</source>
        <translation>Exportar una imagen</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>&amp;and</source>
        <extracomment>Continues &quot;Vary ... over ...&quot; with a second parameter.</extracomment>
        <translation>&amp;y</translation>
    </message>
    <message>
        <source>over</source>
        <translation>en</translation>
    </message>
</context>
<context>
    <name>meadow::ExplanationDocument</name>
    <message>
        <source>These are rules %L1 to %L2, of %L3.</source>
        <translation>Estas son las reglas %L1 a %L2, de %L3.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Not tested.</source>
        <translation>No se comprueba.</translation>
    </message>
</context>
<context>
    <name>meadow::ExplanationPane</name>
    <message>
        <source>F&amp;ollow This Creature</source>
        <translation>Se&amp;guir a esta criatura</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>meadow::ExplanationView</name>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
</context>
<context>
    <name>meadow::ExportController</name>
    <message>
        <source>Cycle %1 is too large for the clipboard. Export it to a file instead.</source>
        <translation>El ciclo %1 es demasiado grande para el portapapeles. Expórtalo a un archivo.</translation>
    </message>
    <message>
        <source>Cycle %1 was copied.</source>
        <translation>Se copió el ciclo %1.</translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; was copied.</source>
        <translation>Se copió el comando «%1».</translation>
    </message>
    <message>
        <source>Export for the Original Lab</source>
        <translation>Exportar para el laboratorio original</translation>
    </message>
    <message>
        <source>The lab&apos;s files cannot hold all of this world.</source>
        <translation>Los archivos del laboratorio no pueden contener todo este mundo.</translation>
    </message>
    <message>
        <source>&amp;Export the Rest…</source>
        <translation>&amp;Exportar el resto…</translation>
    </message>
    <message>
        <source>Export World</source>
        <translation>Exportar mundo</translation>
    </message>
    <message>
        <source>Export Rules</source>
        <translation>Exportar reglas</translation>
    </message>
    <message>
        <source>%1 was written.</source>
        <translation>Se guardó %1.</translation>
    </message>
</context>
<context>
    <name>meadow::ExportDialogBase</name>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>This file will be very large, about %1. Make it anyway?</source>
        <translation>Este archivo será muy grande, de unos %1. ¿Crearlo de todos modos?</translation>
    </message>
    <message>
        <source>It was exported to %1.</source>
        <translation>Se exportó a %1.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Se canceló la exportación.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
</context>
<context>
    <name>meadow::ExtinctionPane</name>
    <message>
        <source>Runs in which a species has died out at the end</source>
        <translation>Ejecuciones en las que una especie acaba extinta</translation>
    </message>
    <message>
        <source>The species of the heat map</source>
        <translation>La especie del mapa de calor</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Extinction</source>
        <translation>Extinción</translation>
    </message>
    <message>
        <source>Heat map of extinction: %1</source>
        <translation>Mapa de calor de la extinción: %1</translation>
    </message>
    <message>
        <source>Runs in which a species has died out by cycle %1</source>
        <translation>Ejecuciones en las que una especie está extinta en el ciclo %1</translation>
    </message>
    <message>
        <source>%1: runs in which the species has died out by cycle %2</source>
        <extracomment>%1 is a species, as in &quot;Foxes&quot;. %2 is the last cycle.</extracomment>
        <translation>%1: ejecuciones en las que la especie está extinta en el ciclo %2</translation>
    </message>
</context>
<context>
    <name>meadow::FeedbackMessages</name>
    <message>
        <source>Your cycle %1</source>
        <translation>Tu ciclo %1</translation>
    </message>
    <message>
        <source>What the rules make of your cycle %1</source>
        <translation>Lo que dan las reglas a partir de tu ciclo %1</translation>
    </message>
    <message>
        <source>What the seed gives</source>
        <translation>Lo que da la semilla</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Criterio</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Obtenido</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>The last grid of %1</source>
        <translation>La última cuadrícula de %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>%L1 of 100.</source>
        <translation>%L1 de 100.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Calificación</translation>
    </message>
    <message>
        <source>This submission has no mark yet. Your teacher has to look at it.</source>
        <translation>Esta entrega aún no tiene calificación. Tu docente tiene que revisarla.</translation>
    </message>
</context>
<context>
    <name>meadow::FieldFactory</name>
    <message>
        <source>This must be a number from %1 to %2, not &quot;%3&quot;.</source>
        <translation>Esto debe ser un número entre %1 y %2, no «%3».</translation>
    </message>
    <message>
        <source>This</source>
        <translation>Esto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a choice here. %2</source>
        <translation>«%1» no es una opción válida aquí. %2</translation>
    </message>
</context>
<context>
    <name>meadow::FigureExportDialog</name>
    <message>
        <source>&amp;On white</source>
        <translation>Fondo &amp;blanco</translation>
    </message>
    <message>
        <source>Export a Picture</source>
        <translation>Exportar una imagen</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Qué exportar</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;lto</translation>
    </message>
</context>
<context>
    <name>meadow::FileController</name>
    <message>
        <source>%1 (in %2)</source>
        <extracomment>%1 is a file name and %2 is its directory.</extracomment>
        <translation>%1 (en %2)</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Do you want to save your changes as a lesson?</source>
        <translation>¿Quieres guardar tus cambios como una lección?</translation>
    </message>
    <message>
        <source>If you do not, they will be lost.</source>
        <translation>Si no lo haces, se perderán.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>This lesson has unfinished changes to its rules. Edit Rules shows them.</source>
        <translation>Esta lección tiene cambios sin terminar en sus reglas. Puedes verlos en Editar reglas.</translation>
    </message>
    <message>
        <source>The Lesson Has Changed on Disk</source>
        <translation>La lección ha cambiado en el disco</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was opened here. Overwriting it loses those changes.</source>
        <translation>Otro programa ha cambiado %1 desde que se abrió aquí. Si lo sobrescribes, se pierden esos cambios.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation>Guardar lección</translation>
    </message>
    <message>
        <source>The lesson was saved as %1.</source>
        <translation>La lección se guardó como %1.</translation>
    </message>
</context>
<context>
    <name>meadow::FileFormat</name>
    <message>
        <source>%1 (*.%2)</source>
        <translation>%1 (*.%2)</translation>
    </message>
    <message>
        <source>Meadow lessons (*.meadow)</source>
        <translation>Lecciones de Meadow (*.meadow)</translation>
    </message>
    <message>
        <source>Rule files (*.toml)</source>
        <translation>Archivos de reglas (*.toml)</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Archivos de texto (*.txt)</translation>
    </message>
    <message>
        <source>HugLife worlds (*.world)</source>
        <translation>Mundos de HugLife (*.world)</translation>
    </message>
    <message>
        <source>Plain transcript</source>
        <translation>Transcripción simple</translation>
    </message>
    <message>
        <source>Annotated transcript</source>
        <translation>Transcripción anotada</translation>
    </message>
    <message>
        <source>Populations as CSV</source>
        <translation>Poblaciones en CSV</translation>
    </message>
    <message>
        <source>Trace, a line for each tic</source>
        <translation>Traza, una línea por tic</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Hojas de ejercicios</translation>
    </message>
    <message>
        <source>Lessons, rules and worlds (*.meadow *.toml *.world *.txt *.rle *.cells)</source>
        <translation>Lecciones, reglas y mundos (*.meadow *.toml *.world *.txt *.rle *.cells)</translation>
    </message>
    <message>
        <source>Transcripts and traces (*.txt *.trace *.out *.log)</source>
        <translation>Transcripciones y trazas (*.txt *.trace *.out *.log)</translation>
    </message>
    <message>
        <source>Archives (*.zip *.tar *.tgz *.tar.gz)</source>
        <translation>Archivos comprimidos (*.zip *.tar *.tgz *.tar.gz)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>meadow::FileUtils</name>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>No se pudo guardar %1: %2.</translation>
    </message>
    <message>
        <source>The folder %1 could not be made: %2.</source>
        <translation>No se pudo crear la carpeta %1: %2.</translation>
    </message>
    <message>
        <source>%1 could not be copied: %2.</source>
        <translation>No se pudo copiar %1: %2.</translation>
    </message>
</context>
<context>
    <name>meadow::FindingFormatter</name>
    <message>
        <source>Work out by hand what should become of a %1 with the energy %2 beside these: %3.</source>
        <translation>Calcula a mano qué debería pasar con un %1 de energía %2 junto a estos: %3.</translation>
    </message>
    <message>
        <source>gains nothing</source>
        <translation>no aporta nada</translation>
    </message>
    <message>
        <source>gains %1</source>
        <translation>aporta %1</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>cuesta %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>inexistente</translation>
    </message>
    <message>
        <source>It should aim at an empty square.</source>
        <translation>Debería dirigirlo a una casilla vacía.</translation>
    </message>
    <message>
        <source>It should aim at a %1.</source>
        <translation>Debería dirigirlo a un %1.</translation>
    </message>
    <message>
        <source>The rules apply in a strict order, and the first that holds decides. Are your tests in that order, with the same comparisons?</source>
        <translation>Las reglas se aplican en un orden estricto, y decide la primera que se cumple. ¿Están tus condiciones en ese orden, con las mismas comparaciones?</translation>
    </message>
    <message>
        <source>Your %1&apos;s name is &quot;%2&quot;, and should be exactly &quot;%3&quot;.</source>
        <translation>El nombre de tu %1 es «%2», y debería ser exactamente «%3».</translation>
    </message>
    <message>
        <source>Creatures know each other only by this name. What do you pass to the constructor of Creature?</source>
        <translation>Las criaturas solo se reconocen por este nombre. ¿Qué le pasas al constructor de Creature?</translation>
    </message>
    <message>
        <source>A %1&apos;s energy is not a number (NaN).</source>
        <translation>La energía de un %1 no es un número (NaN).</translation>
    </message>
    <message>
        <source>Does one of your formulas divide zero by zero?</source>
        <translation>¿Alguna de tus fórmulas divide cero entre cero?</translation>
    </message>
    <message>
        <source>A %1&apos;s energy changes inside chooseAction, from %2 to %3. Choosing should change nothing.</source>
        <translation>La energía de un %1 cambia dentro de chooseAction, de %2 a %3. Elegir no debería cambiar nada.</translation>
    </message>
    <message>
        <source>The world calls move, stay, attack or replicate for you, after you have chosen. Do you call them as well?</source>
        <translation>El mundo llama por ti a move, stay, attack o replicate después de que eliges. ¿Los llamas tú también?</translation>
    </message>
    <message>
        <source>A %1&apos;s %2 %3, but by the rules it %4 (its energy went from %5 to %6).</source>
        <extracomment>%2 is &quot;move&quot;, &quot;stay&quot; or &quot;attack&quot;. %3 and %4 are energy changes such as &quot;gains 0.2&quot;.</extracomment>
        <translation>En un %1, %2 %3, pero según las reglas %4 (su energía pasó de %5 a %6).</translation>
    </message>
    <message>
        <source>Compare the number in your %1 method with the handout&apos;s, its sign and any limit included.</source>
        <translation>Compara el número de tu método %1 con el del enunciado, incluidos el signo y el límite, si lo hay.</translation>
    </message>
    <message>
        <source>A %1&apos;s energy goes above %2, to %3. It should stop at %2.</source>
        <translation>La energía de un %1 pasa de %2 y llega a %3. Debería detenerse en %2.</translation>
    </message>
    <message>
        <source>A %1&apos;s energy goes below %2, to %3. In these rules it should stop at %2.</source>
        <translation>La energía de un %1 baja de %2 y llega a %3. Con estas reglas debería detenerse en %2.</translation>
    </message>
    <message>
        <source>After each change of energy, is the limit applied?</source>
        <translation>¿Se aplica el límite después de cada cambio de energía?</translation>
    </message>
    <message>
        <source>A %1&apos;s energy stops at 0, so it never starves. It should go on to %2.</source>
        <translation>La energía de un %1 se detiene en 0, así que nunca muere de hambre. Debería seguir hasta %2.</translation>
    </message>
    <message>
        <source>The world removes a creature whose energy is below 0. Can yours get there?</source>
        <translation>El mundo elimina a las criaturas con energía menor que 0. ¿Puede la tuya llegar a eso?</translation>
    </message>
    <message>
        <source>Replicating with energy %2 leaves a %1 at %3 and its child at %4. They should have %5 and %6.</source>
        <translation>Al replicarse con energía %2, un %1 queda con %3 y su cría con %4. Deberían tener %5 y %6.</translation>
    </message>
    <message>
        <source>No energy is lost or made. In what order do you share it, and is any of it a division of whole numbers?</source>
        <translation>La energía no se pierde ni se crea. ¿En qué orden la repartes? ¿Hay alguna división entre enteros?</translation>
    </message>
    <message>
        <source>A %1&apos;s replicate returns the parent itself, and not a new creature.</source>
        <translation>El método replicate de un %1 devuelve al propio progenitor, y no una criatura nueva.</translation>
    </message>
    <message>
        <source>Parent and child are two objects, each with its own energy.</source>
        <translation>El progenitor y la cría son dos objetos, cada uno con su propia energía.</translation>
    </message>
    <message>
        <source>A %1&apos;s replicate returns a %2, and should return a %1.</source>
        <translation>El método replicate de un %1 devuelve un %2, y debería devolver un %1.</translation>
    </message>
    <message>
        <source>Which constructor does your replicate method call?</source>
        <translation>¿A qué constructor llama tu método replicate?</translation>
    </message>
    <message>
        <source>A %1&apos;s colour is wrong: at energy %2 it is %3, and should be %4.</source>
        <translation>El color de un %1 es incorrecto: con energía %2 es %3, y debería ser %4.</translation>
    </message>
    <message>
        <source>Work your formula out by hand for the energies that the handout gives colours for. Is it worked out anew each time?</source>
        <translation>Calcula tu fórmula a mano con las energías cuyos colores da el enunciado. ¿Se recalcula cada vez?</translation>
    </message>
    <message>
        <source>A %1&apos;s colour is that of its energy cut to a whole number: at %2 it is %3, and should be %4.</source>
        <translation>El color de un %1 es el de su energía truncada a un entero: con %2 es %3, y debería ser %4.</translation>
    </message>
    <message>
        <source>When does your formula turn into a whole number: before multiplying, or after?</source>
        <translation>¿Cuándo se convierte tu fórmula en un entero: antes o después de multiplicar?</translation>
    </message>
    <message>
        <source>%1.chooseAction() aims its %2 at the wrong square: that one is &quot;%3&quot;.</source>
        <translation>%1.chooseAction() dirige su %2 a la casilla equivocada: esa es «%3».</translation>
    </message>
    <message>
        <source>%1.chooseAction() aims its %2 at a square that is not next to it.</source>
        <translation>%1.chooseAction() dirige su %2 a una casilla que no es vecina.</translation>
    </message>
    <message>
        <source>Which list of neighbours do you pick the direction from?</source>
        <translation>¿De qué lista de vecinos eliges la dirección?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should happen %L2% of the times that it can, but in your %3 it happened %L4 times in %L5 (%L6%).</source>
        <translation>«%1» debería ocurrir el %L2% de las veces que puede, pero en tu %3 ocurrió %L4 veces de %L5 (%L6%).</translation>
    </message>
    <message>
        <source>No single tic is wrong here, but all of them together are too far from chance.</source>
        <translation>Aquí ningún tic está mal por sí solo, pero en conjunto se alejan demasiado del azar.</translation>
    </message>
    <message>
        <source>Is a random number drawn at all, and what is it compared with? Does the creature recognize its enemy&apos;s name?</source>
        <translation>¿Se llega a generar un número aleatorio? ¿Con qué se compara? ¿Reconoce la criatura el nombre de su enemigo?</translation>
    </message>
    <message>
        <source>One choice takes one random number, whatever the neighbours are. Is yours drawn inside a loop?</source>
        <translation>Una elección usa un solo número aleatorio, sean cuales sean los vecinos. ¿El tuyo se extrae dentro de un bucle?</translation>
    </message>
    <message>
        <source>That counts only the choices with exactly %1 among the neighbours.</source>
        <translation>Solo se cuentan las elecciones con exactamente %1 entre los vecinos.</translation>
    </message>
    <message>
        <source>That counts only the choices with these neighbours, in any order: %1, %2, %3, %4.</source>
        <translation>Solo se cuentan las elecciones con estos vecinos, en cualquier orden: %1, %2, %3, %4.</translation>
    </message>
    <message>
        <source>That counts only the choices with &quot;%1&quot; at the top, &quot;%2&quot; at the bottom, &quot;%3&quot; on the left and &quot;%4&quot; on the right.</source>
        <translation>Solo se cuentan las elecciones con «%1» arriba, «%2» abajo, «%3» a la izquierda y «%4» a la derecha.</translation>
    </message>
    <message>
        <source>That counts only the choices at an energy of about %1.</source>
        <translation>Solo se cuentan las elecciones con una energía de aproximadamente %1.</translation>
    </message>
    <message>
        <source>The directions of a %1&apos;s %2 are not random. Where these were legal, they were picked this often: %3.</source>
        <translation>Las direcciones de %2 de un %1 no son aleatorias. Cuando estas eran válidas, se eligieron estas veces: %3.</translation>
    </message>
    <message>
        <source>Can every entry of your list of directions be picked, the last one too?</source>
        <translation>¿Puede salir cualquier elemento de tu lista de direcciones, también el último?</translation>
    </message>
    <message>
        <source>Look at how your program decides what becomes of %1. Step back one cycle from the first error, and work that cell out by hand.</source>
        <translation>Revisa cómo decide tu programa qué pasa con los %1. Retrocede un ciclo desde el primer error y calcula esa celda a mano.</translation>
    </message>
    <message>
        <source>The rule to read again in the handout is the one behind this: %1</source>
        <translation>La regla del enunciado que conviene releer es la que produce esto: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a condition as a clause, and %2 is the same condition in the handout&apos;s shorthand.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>An animal has age 0 in the first cycle in which it is seen. In how many cycles should one be seen, and in how many is yours?</source>
        <translation>Un animal tiene edad 0 en el primer ciclo en que se ve. ¿En cuántos ciclos debería verse, y en cuántos se ve el tuyo?</translation>
    </message>
    <message>
        <source>What age does an animal have in the first cycle in which it is seen? Is that the same in every place that makes one?</source>
        <translation>¿Qué edad tiene un animal en el primer ciclo en que se ve? ¿Es la misma en todos los lugares donde se crea uno?</translation>
    </message>
    <message>
        <source>Does a survivor really grow older, or is it made anew in each cycle? Is its age ever tested?</source>
        <translation>¿Envejece de verdad el que sobrevive, o se crea de nuevo en cada ciclo? ¿Se comprueba su edad alguna vez?</translation>
    </message>
    <message>
        <source>Does this species share code with the animals, their ageing included?</source>
        <translation>¿Comparte esta especie código con los animales, incluido el envejecimiento?</translation>
    </message>
    <message>
        <source>&quot;More than&quot; and &quot;at least&quot; differ only when the two numbers are equal. Which does the handout say?</source>
        <translation>«Más que» y «al menos» solo se diferencian cuando los dos números son iguales. ¿Cuál dice el enunciado?</translation>
    </message>
    <message>
        <source>Compare each number in your tests with the handout&apos;s.</source>
        <translation>Compara cada número de tus condiciones con el del enunciado.</translation>
    </message>
    <message>
        <source>Must both things be true, or is one enough?</source>
        <translation>¿Tienen que cumplirse las dos cosas, o basta con una?</translation>
    </message>
    <message>
        <source>Say your test aloud. Which side is meant to be the larger?</source>
        <translation>Lee tu condición en voz alta. ¿Qué lado debe ser el mayor?</translation>
    </message>
    <message>
        <source>Try your test with small numbers. Which count gets multiplied?</source>
        <translation>Prueba tu condición con números pequeños. ¿Qué recuento se multiplica?</translation>
    </message>
    <message>
        <source>Which neighbours does this case depend on, and which does your test count?</source>
        <translation>¿De qué vecinos depende este caso, y cuáles cuenta tu condición?</translation>
    </message>
    <message>
        <source>How many things does the handout ask for in this case?</source>
        <translation>¿Cuántas cosas exige el enunciado en este caso?</translation>
    </message>
    <message>
        <source>Does the handout really ask for everything that your test does?</source>
        <translation>¿De verdad exige el enunciado todo lo que exige tu condición?</translation>
    </message>
    <message>
        <source>Write the handout&apos;s sentence as a comparison of counts, and hold it beside yours.</source>
        <translation>Escribe la frase del enunciado como una comparación de recuentos y ponla junto a la tuya.</translation>
    </message>
    <message>
        <source>The test is right. What does your program put on the square when it holds?</source>
        <translation>La condición está bien. ¿Qué pone tu programa en la casilla cuando se cumple?</translation>
    </message>
    <message>
        <source>Tick off the handout&apos;s cases for this species one by one. If they are all there, can an earlier or a later one undo this one?</source>
        <translation>Repasa uno a uno los casos del enunciado para esta especie. Si están todos, ¿puede uno anterior o posterior anular este?</translation>
    </message>
    <message>
        <source>When two cases both hold, the first in the handout decides. Can a later test of yours overwrite an earlier result?</source>
        <translation>Cuando se cumplen dos casos, decide el primero del enunciado. ¿Puede una condición tuya posterior sobrescribir un resultado anterior?</translation>
    </message>
    <message>
        <source>Could a test that is meant for another species apply here too? &quot;And&quot; binds tighter than &quot;or&quot;, so check your brackets.</source>
        <translation>¿Podría aplicarse también aquí una condición pensada para otra especie? «And» tiene más precedencia que «or», así que revisa tus paréntesis.</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>arriba a la izquierda</translation>
    </message>
    <message>
        <source>top</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>arriba a la derecha</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>abajo a la izquierda</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>abajo a la derecha</translation>
    </message>
    <message>
        <source>Which of your two loops is the outer one, and which index comes first, when you fill and when you print?</source>
        <translation>Al llenar y al imprimir, ¿cuál de tus dos bucles es el externo y qué índice va primero?</translation>
    </message>
    <message>
        <source>Cycle 0 is wrong already, so look at how the world is filled.</source>
        <translation>El ciclo 0 ya está mal, así que revisa cómo se llena el mundo.</translation>
    </message>
    <message>
        <source>Look at the outermost rows and columns.</source>
        <translation>Fíjate en las filas y columnas exteriores.</translation>
    </message>
    <message>
        <source>Where do your loops begin and end, and what happens to an index that is one too far?</source>
        <translation>¿Dónde empiezan y terminan tus bucles, y qué ocurre con un índice que se pasa por uno?</translation>
    </message>
    <message>
        <source>Count the neighbours of the first wrong cell by hand, and have your program print its own counts.</source>
        <translation>Cuenta a mano los vecinos de la primera celda incorrecta y haz que tu programa imprima sus propios recuentos.</translation>
    </message>
    <message>
        <source>Work out the first wrong cell by hand, once with the old grid, and once with the cells before it changed already.</source>
        <translation>Calcula a mano la primera celda incorrecta: una vez con la cuadrícula anterior y otra con las celdas previas ya cambiadas.</translation>
    </message>
    <message>
        <source>Rows and columns are swapped: your grids are printed transposed.</source>
        <translation>Las filas y las columnas están intercambiadas: tus cuadrículas se imprimen transpuestas.</translation>
    </message>
    <message>
        <source>Rows and columns are swapped: the start is filled in column-major order, or the grids are printed transposed.</source>
        <translation>Las filas y las columnas están intercambiadas: el inicio se llena columna por columna, o las cuadrículas se imprimen transpuestas.</translation>
    </message>
    <message>
        <source>Rows and columns are swapped in your step, which goes column by column. The diagnosed rules therefore give your grids transposed.</source>
        <translation>Las filas y las columnas están intercambiadas en tu paso, que avanza columna por columna. Por eso las reglas diagnosticadas dan tus cuadrículas transpuestas.</translation>
    </message>
    <message>
        <source>Random numbers are spent on the edges, which should take none.</source>
        <translation>Se gastan números aleatorios en los bordes, que no deberían usar ninguno.</translation>
    </message>
    <message>
        <source>How many numbers should a world of size 5 draw, and how many does yours?</source>
        <translation>¿Cuántos números debería generar un mundo de tamaño 5, y cuántos genera el tuyo?</translation>
    </message>
    <message>
        <source>A new random number is drawn for each test, but one number should decide a square.</source>
        <translation>Se genera un número aleatorio nuevo para cada condición, pero un solo número debería decidir cada casilla.</translation>
    </message>
    <message>
        <source>How often is a number drawn for one square that ends up empty?</source>
        <translation>¿Cuántos números se generan para una casilla que acaba vacía?</translation>
    </message>
    <message>
        <source>The start is drawn with %1, and should be with %2.</source>
        <translation>El inicio se sortea con %1, y debería ser con %2.</translation>
    </message>
    <message>
        <source>Which kind of number does the handout ask the generator for?</source>
        <translation>¿Qué tipo de número le pide el enunciado al generador?</translation>
    </message>
    <message>
        <source>The edges are not filled as they should be at the start.</source>
        <translation>Los bordes no se llenan como deberían al inicio.</translation>
    </message>
    <message>
        <source>Where do your loops begin and end?</source>
        <translation>¿Dónde empiezan y terminan tus bucles?</translation>
    </message>
    <message>
        <source>Your edges stay empty, but they should live like any other square.</source>
        <translation>Tus bordes quedan vacíos, pero deberían vivir como cualquier otra casilla.</translation>
    </message>
    <message>
        <source>Your edges come alive, but they should stay empty.</source>
        <translation>Tus bordes cobran vida, pero deberían quedar vacíos.</translation>
    </message>
    <message>
        <source>Your edges do not wrap around, but they should.</source>
        <translation>Tu mundo no da la vuelta por los bordes, pero debería hacerlo.</translation>
    </message>
    <message>
        <source>Your world wraps around at its edges, which it should not.</source>
        <translation>Tu mundo da la vuelta por los bordes, y no debería hacerlo.</translation>
    </message>
    <message>
        <source>A cell counts itself among its neighbours, which it should not.</source>
        <translation>Cada celda se cuenta a sí misma entre sus vecinos, y no debería hacerlo.</translation>
    </message>
    <message>
        <source>A cell does not count itself, but in these rules it should.</source>
        <translation>Las celdas no se cuentan a sí mismas, pero con estas reglas deberían hacerlo.</translation>
    </message>
    <message>
        <source>How many squares do your loops over the neighbours visit?</source>
        <translation>¿Cuántas casillas visitan tus bucles sobre los vecinos?</translation>
    </message>
    <message>
        <source>Some neighbours are left out of the count: %1.</source>
        <translation>Algunos vecinos quedan fuera del recuento: %1.</translation>
    </message>
    <message>
        <source>Some squares are counted that are no neighbours: %1.</source>
        <translation>Se cuentan casillas que no son vecinas: %1.</translation>
    </message>
    <message>
        <source>Does each loop over the neighbours include its last value? Does the test that skips the cell itself skip more?</source>
        <translation>¿Incluye cada bucle sobre los vecinos su último valor? ¿La condición que omite la propia celda omite alguna más?</translation>
    </message>
    <message>
        <source>Your cells all change together, but in these rules they change one by one.</source>
        <translation>Tus celdas cambian todas a la vez, pero con estas reglas cambian una a una.</translation>
    </message>
    <message>
        <source>Your cells are updated in place: each sees neighbours that have changed already, but all should change together.</source>
        <translation>Tus celdas se actualizan in situ: cada una ve vecinos que ya cambiaron, pero todas deberían cambiar a la vez.</translation>
    </message>
    <message>
        <source>Which grid do you read neighbours from, and which do you write to?</source>
        <translation>¿De qué cuadrícula lees los vecinos y en cuál escribes?</translation>
    </message>
    <message>
        <source>From cycle 2 on, your cells are updated in place: after the first step, your two grids are one and the same.</source>
        <translation>A partir del ciclo 2, tus celdas se actualizan in situ: tras el primer paso, tus dos cuadrículas son una sola.</translation>
    </message>
    <message>
        <source>After a step, does the old grid become a copy of the new one, or just another name for it?</source>
        <translation>Después de un paso, ¿la cuadrícula anterior pasa a ser una copia de la nueva, o solo otro nombre para ella?</translation>
    </message>
    <message>
        <source>Your world never changes: every cycle prints the same grid.</source>
        <translation>Tu mundo nunca cambia: todos los ciclos imprimen la misma cuadrícula.</translation>
    </message>
    <message>
        <source>Is the next cycle worked out at all?</source>
        <translation>¿Se llega a calcular el ciclo siguiente?</translation>
    </message>
    <message>
        <source>Which grid do you print: the one that you have just filled, or the old one?</source>
        <translation>¿Qué cuadrícula imprimes: la que acabas de llenar o la anterior?</translation>
    </message>
    <message>
        <source>Your program takes a step before it prints its first grid. Name the run, and Meadow can tell.</source>
        <translation>Tu programa da un paso antes de imprimir su primera cuadrícula. Indica la ejecución y Meadow podrá confirmarlo.</translation>
    </message>
    <message>
        <source>The seed is ignored.</source>
        <translation>Se ignora la semilla.</translation>
    </message>
    <message>
        <source>The start is drawn wrongly.</source>
        <translation>El inicio se sortea mal.</translation>
    </message>
    <message>
        <source>Some %1 go wrong in a way that no simple rule explains.</source>
        <translation>Algunos %1 fallan de un modo que ninguna regla sencilla explica.</translation>
    </message>
    <message>
        <source>The printed ages are wrong.</source>
        <translation>Las edades impresas son incorrectas.</translation>
    </message>
    <message>
        <source>Only late cycles are printed, and they are wrong.</source>
        <translation>Solo se imprimen ciclos avanzados, y están mal.</translation>
    </message>
    <message>
        <source>The last grid is wrong.</source>
        <translation>La última cuadrícula es incorrecta.</translation>
    </message>
    <message>
        <source>The world has the wrong size.</source>
        <translation>El mundo tiene un tamaño incorrecto.</translation>
    </message>
    <message>
        <source>The number of cycles is wrong.</source>
        <translation>El número de ciclos es incorrecto.</translation>
    </message>
    <message>
        <source>Part of the output cannot be read as grids.</source>
        <translation>Parte de la salida no se puede leer como cuadrículas.</translation>
    </message>
    <message>
        <source>There is no complete grid.</source>
        <translation>No hay ninguna cuadrícula completa.</translation>
    </message>
    <message>
        <source>The headers are not the handout&apos;s.</source>
        <translation>Los encabezados no son los del enunciado.</translation>
    </message>
    <message>
        <source>Headers are missing.</source>
        <translation>Faltan encabezados.</translation>
    </message>
    <message>
        <source>The cycles are numbered wrongly.</source>
        <translation>Los ciclos están mal numerados.</translation>
    </message>
    <message>
        <source>The first cycle has the wrong number.</source>
        <translation>El primer ciclo tiene un número incorrecto.</translation>
    </message>
    <message>
        <source>Blank lines are missing.</source>
        <translation>Faltan líneas en blanco.</translation>
    </message>
    <message>
        <source>Other text stands among the cycles.</source>
        <translation>Hay otro texto entre los ciclos.</translation>
    </message>
    <message>
        <source>The cells are set apart.</source>
        <translation>Las celdas están separadas.</translation>
    </message>
    <message>
        <source>Rows have more than their cells.</source>
        <translation>Las filas tienen algo más que sus celdas.</translation>
    </message>
    <message>
        <source>The output has colour codes.</source>
        <translation>La salida tiene códigos de color.</translation>
    </message>
    <message>
        <source>The letters are not the handout&apos;s.</source>
        <translation>Las letras no son las del enunciado.</translation>
    </message>
    <message>
        <source>Empty squares are printed as spaces.</source>
        <translation>Las casillas vacías se imprimen como espacios.</translation>
    </message>
    <message>
        <source>Two files have each other&apos;s names.</source>
        <translation>Dos archivos tienen los nombres intercambiados.</translation>
    </message>
    <message>
        <source>The grids are not square.</source>
        <translation>Las cuadrículas no son cuadradas.</translation>
    </message>
    <message>
        <source>A %1 has the wrong name.</source>
        <translation>Un %1 tiene un nombre incorrecto.</translation>
    </message>
    <message>
        <source>A %1&apos;s energy changes wrongly.</source>
        <translation>La energía de un %1 cambia de forma incorrecta.</translation>
    </message>
    <message>
        <source>A %1 replicates wrongly.</source>
        <translation>Un %1 se replica de forma incorrecta.</translation>
    </message>
    <message>
        <source>A %1 has the wrong colour.</source>
        <translation>Un %1 tiene un color incorrecto.</translation>
    </message>
    <message>
        <source>A %1&apos;s directions are not random.</source>
        <translation>Las direcciones de un %1 no son aleatorias.</translation>
    </message>
    <message>
        <source>%1 throws an exception.</source>
        <translation>%1 lanza una excepción.</translation>
    </message>
    <message>
        <source>Other text stands among the tics.</source>
        <translation>Hay otro texto entre los tics.</translation>
    </message>
    <message>
        <source>A creature&apos;s class, file or package is misnamed.</source>
        <translation>La clase, el archivo o el paquete de una criatura tiene un nombre incorrecto.</translation>
    </message>
    <message>
        <source>This shows only in a private run.</source>
        <translation>Esto solo se ve en una ejecución privada.</translation>
    </message>
    <message>
        <source>This is a guess, and not proven. %1</source>
        <translation>Esto es una conjetura, sin demostrar. %1</translation>
    </message>
    <message>
        <source>This fits, but too few cells show it to be sure; try more runs. %1</source>
        <translation>Esto encaja, pero se ve en muy pocas celdas para asegurarlo; prueba con más ejecuciones. %1</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Mira %1.</translation>
    </message>
    <message>
        <source>%1.energy() does not return the constructor&apos;s argument: after new %1(%2) it returns %3.</source>
        <translation>%1.energy() no devuelve el argumento del constructor: después de new %1(%2) devuelve %3.</translation>
    </message>
    <message>
        <source>Does your constructor store its argument in the field energy?</source>
        <translation>¿Tu constructor guarda su argumento en el campo energy?</translation>
    </message>
    <message>
        <source>The argument goes into your own field &quot;%1&quot;, which the simulator never reads.</source>
        <translation>El argumento va a tu propio campo «%1», que el simulador nunca lee.</translation>
    </message>
    <message>
        <source>Creature has a field energy already. Does your class declare another one?</source>
        <translation>Creature ya tiene un campo energy. ¿Tu clase declara otro?</translation>
    </message>
    <message>
        <source>new %1() has the energy %2, and should have %3.</source>
        <translation>new %1() tiene energía %2, y debería tener %3.</translation>
    </message>
    <message>
        <source>Does your constructor without arguments call the other one?</source>
        <translation>¿Tu constructor sin argumentos llama al otro?</translation>
    </message>
    <message>
        <source>%1 throws an exception: %2.</source>
        <translation>%1 lanza una excepción: %2.</translation>
    </message>
    <message>
        <source>Call the method yourself with these values, and see which statement throws.</source>
        <translation>Llama tú al método con estos valores y mira qué sentencia lanza la excepción.</translation>
    </message>
    <message>
        <source>%1 returns null.</source>
        <translation>%1 devuelve null.</translation>
    </message>
    <message>
        <source>Does every path through the method return a new object?</source>
        <translation>¿Todos los caminos del método devuelven un objeto nuevo?</translation>
    </message>
    <message>
        <source>%1 returns a %2, and should return a %3.</source>
        <translation>%1 devuelve un %2, y debería devolver un %3.</translation>
    </message>
    <message>
        <source>%1 does not return.</source>
        <translation>%1 no termina.</translation>
    </message>
    <message>
        <source>Look for a loop that never ends.</source>
        <translation>Busca un bucle que nunca termina.</translation>
    </message>
    <message>
        <source>%1 ends the whole program with System.exit.</source>
        <translation>%1 termina todo el programa con System.exit.</translation>
    </message>
    <message>
        <source>%1 cannot be constructed. It must extend Creature, must not be abstract, and needs a constructor that takes the energy.</source>
        <translation>No se puede construir %1. Debe extender Creature, no puede ser abstracta y necesita un constructor que reciba la energía.</translation>
    </message>
    <message>
        <source>There is no tic in this file.</source>
        <translation>No hay ningún tic en este archivo.</translation>
    </message>
    <message>
        <source>Your program threw an exception: %1</source>
        <translation>Tu programa lanzó una excepción: %1</translation>
    </message>
    <message>
        <source>A line among the tics could not be read, and so was not checked: &quot;%1&quot;</source>
        <translation>Una línea entre los tics no se pudo leer, así que no se comprobó: «%1»</translation>
    </message>
    <message>
        <source>There is no tic here of a creature that could be judged.</source>
        <translation>Aquí no hay ningún tic de una criatura que se pueda evaluar.</translation>
    </message>
    <message>
        <source>No %1 acts in this trace, so that class was not checked at all.</source>
        <translation>Ningún %1 actúa en esta traza, así que esa clase quedó sin comprobar.</translation>
    </message>
    <message>
        <source>The trace has too few tics of a %1 for that class to be checked.</source>
        <translation>La traza tiene muy pocos tics de un %1 para comprobar esa clase.</translation>
    </message>
    <message>
        <source>No creature could be checked.</source>
        <translation>No se pudo comprobar ninguna criatura.</translation>
    </message>
    <message>
        <source>creatures/%1.java is missing, so no %1 was checked.</source>
        <translation>Falta creatures/%1.java, así que no se comprobó ningún %1.</translation>
    </message>
    <message>
        <source>The class in %1 is named %2. Rename it to %3, in the file %3.java.</source>
        <translation>La clase de %1 se llama %2. Cámbiale el nombre a %3, en el archivo %3.java.</translation>
    </message>
    <message>
        <source>Move the class %2 from %1 to a file of its own, %2.java.</source>
        <translation>Mueve la clase %2 de %1 a un archivo propio, %2.java.</translation>
    </message>
    <message>
        <source>Rename %1 to %2.java: Java finds a class only by that exact name.</source>
        <translation>Cambia el nombre de %1 a %2.java: Java solo encuentra una clase con ese nombre exacto.</translation>
    </message>
    <message>
        <source>The creatures belong in creatures/, and begin with &quot;package creatures;&quot;. Move or correct these: %1.</source>
        <translation>Las criaturas van en creatures/ y empiezan con &quot;package creatures;&quot;. Mueve o corrige estos archivos: %1.</translation>
    </message>
    <message>
        <source>Your %1 does not compile, so it was not checked.</source>
        <translation>Tu %1 no compila, así que no se comprobó.</translation>
    </message>
    <message>
        <source>The Java compiler failed without naming an error in your files.</source>
        <translation>El compilador de Java falló sin señalar ningún error en tus archivos.</translation>
    </message>
    <message>
        <source>huglife/ differs from the lab&apos;s simulator, so Meadow cannot call your creatures. Restore the original Creature, Occupant, Action and Direction.</source>
        <translation>huglife/ difiere del simulador del laboratorio, así que Meadow no puede llamar a tus criaturas. Restaura los originales de Creature, Occupant, Action y Direction.</translation>
    </message>
    <message>
        <source>huglife/ differs from the lab&apos;s simulator, and does not compile. Restore its original files.</source>
        <translation>huglife/ difiere del simulador del laboratorio y no compila. Restaura sus archivos originales.</translation>
    </message>
    <message>
        <source>The calls to your creatures did not end within the time limit, although none was stuck. Remove any delay from them, or raise the timeout.</source>
        <translation>Las llamadas a tus criaturas no terminaron dentro del límite de tiempo, aunque ninguna se bloqueó. Quita cualquier pausa de ellas o aumenta el límite.</translation>
    </message>
    <message>
        <source>Meadow&apos;s test harness ended before it had called all the methods.</source>
        <translation>El programa de pruebas de Meadow terminó antes de llamar a todos los métodos.</translation>
    </message>
    <message>
        <source>Your program does not compile.</source>
        <translation>Tu programa no compila.</translation>
    </message>
    <message>
        <source>The program needs %1, which is in no library that Meadow was given. Name the library&apos;s jar file in the class path (--class-path).</source>
        <translation>El programa necesita %1, que no está en ninguna biblioteca indicada a Meadow. Indica el archivo jar de la biblioteca en la ruta de clases (--class-path).</translation>
    </message>
    <message>
        <source>The command would run %1, which is left from an earlier build and has no source here.</source>
        <translation>El comando ejecutaría %1, que quedó de una compilación anterior y no tiene código fuente aquí.</translation>
    </message>
    <message>
        <source>Your program compiles only with your own Living.java. The handout says that this file may not be changed, and that it is replaced by the original.</source>
        <translation>Tu programa solo compila con tu propio Living.java. El enunciado dice que este archivo no se puede cambiar y que se sustituye por el original.</translation>
    </message>
    <message>
        <source>Java cannot load one of your classes, because its &quot;package&quot; line, or the lack of one, does not fit its folder.</source>
        <translation>Java no puede cargar una de tus clases, porque su línea «package», o la falta de ella, no corresponde a su carpeta.</translation>
    </message>
    <message>
        <source>Your program crashed with an exception.</source>
        <translation>Tu programa terminó con una excepción.</translation>
    </message>
    <message>
        <source>Your program crashed: %1</source>
        <translation>Tu programa terminó de forma inesperada: %1</translation>
    </message>
    <message>
        <source>The first line of the stack trace that names a file of yours says where.</source>
        <translation>La primera línea de la traza de pila que nombra un archivo tuyo indica dónde.</translation>
    </message>
    <message>
        <source>Your program prints to the standard error, and should print to the standard output.</source>
        <translation>Tu programa imprime en la salida de error, y debería imprimir en la salida estándar.</translation>
    </message>
    <message>
        <source>Your program fails on one of the runs.</source>
        <translation>Tu programa falla en una de las ejecuciones.</translation>
    </message>
    <message>
        <source>Some of your output is wrong.</source>
        <translation>Parte de tu salida es incorrecta.</translation>
    </message>
    <message>
        <source>its one case</source>
        <translation>su único caso</translation>
    </message>
    <message>
        <source>all %L1 cases</source>
        <translation>todos los casos (%L1)</translation>
    </message>
    <message>
        <source>%L1 of %L2 cases</source>
        <translation>%L1 de %L2 casos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln printed age(s) are wrong.</source>
        <translation>
            <numerusform>%Ln edad impresa es incorrecta.</numerusform>
            <numerusform>%Ln edades impresas son incorrectas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Animals that survive keep their age, and should become 1 older.</source>
        <translation>Los animales que sobreviven conservan su edad, y debería aumentar en 1.</translation>
    </message>
    <message>
        <source>In cycle %1, the %2 at %3 has the age %4, and should have %5.</source>
        <translation>En el ciclo %1, el animal (%2) de %3 tiene la edad %4, y debería tener %5.</translation>
    </message>
    <message>
        <source>Cycle 0 is not the world of the seed %1: either the seed is ignored, or its numbers are drawn in a way that the handout does not ask for.</source>
        <translation>El ciclo 0 no es el mundo de la semilla %1: o se ignora la semilla, o sus números se generan de un modo que el enunciado no pide.</translation>
    </message>
    <message>
        <source>Run your program twice with the same arguments. Does it start the same way both times?</source>
        <translation>Ejecuta tu programa dos veces con los mismos argumentos. ¿Empieza igual las dos veces?</translation>
    </message>
    <message>
        <source>The seed is the third argument. It should make one generator, which draws the whole start, one number for each square inside the edges.</source>
        <translation>La semilla es el tercer argumento. Con ella se debe crear un único generador, que sortea todo el inicio: un número por cada casilla interior.</translation>
    </message>
    <message numerus="yes">
        <source>Cycle 0 comes from the right seed, but differs from that seed&apos;s world in %Ln square(s).</source>
        <translation>
            <numerusform>El ciclo 0 viene de la semilla correcta, pero difiere del mundo de esa semilla en %Ln casilla.</numerusform>
            <numerusform>El ciclo 0 viene de la semilla correcta, pero difiere del mundo de esa semilla en %Ln casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the numbers that decide a square of the start, and the letters that you print, with the handout&apos;s.</source>
        <translation>Compara con el enunciado los números que deciden cada casilla del inicio y las letras que imprimes.</translation>
    </message>
    <message>
        <source>Your first grid is not the given world. The steps were judged from your own grid.</source>
        <translation>Tu primera cuadrícula no es el mundo indicado. Los pasos se evaluaron a partir de tu propia cuadrícula.</translation>
    </message>
    <message>
        <source>Print the world just after reading it, and compare it with the file, ages included.</source>
        <translation>Imprime el mundo justo después de leerlo y compáralo con el archivo, edades incluidas.</translation>
    </message>
    <message>
        <source>A cycle prints the same grid as the one before it, although the rules change it.</source>
        <translation>Un ciclo imprime la misma cuadrícula que el anterior, aunque las reglas la cambian.</translation>
    </message>
    <message>
        <source>Is there exactly one step between two printings, and does its result become the grid that you print and step next?</source>
        <translation>¿Hay exactamente un paso entre dos impresiones? ¿Su resultado pasa a ser la cuadrícula que imprimes y usas en el paso siguiente?</translation>
    </message>
    <message>
        <source>Every wrong cell is on or next to an edge, and stayed as it was when it should have changed.</source>
        <translation>Todas las celdas incorrectas están en un borde o junto a él, y siguieron igual cuando deberían haber cambiado.</translation>
    </message>
    <message>
        <source>Every wrong cell is next to an edge, and was left like the edge.</source>
        <translation>Todas las celdas incorrectas están junto a un borde, y quedaron igual que el borde.</translation>
    </message>
    <message>
        <source>Where do the loops of your step begin and end?</source>
        <translation>¿Dónde empiezan y terminan los bucles de tu paso?</translation>
    </message>
    <message>
        <source>Every square becomes empty in the first step, and stays so.</source>
        <translation>Todas las casillas quedan vacías en el primer paso, y así siguen.</translation>
    </message>
    <message>
        <source>Is the result of your rules ever stored in the new grid? Do your counts of neighbours ever rise above 0?</source>
        <translation>¿Llega a guardarse el resultado de tus reglas en la cuadrícula nueva? ¿Tus recuentos de vecinos pasan alguna vez de 0?</translation>
    </message>
    <message>
        <source>Nearly all %1 die at once, even where the rules let them live.</source>
        <translation>Casi todos los %1 mueren de inmediato, incluso donde las reglas los dejan vivir.</translation>
    </message>
    <message>
        <source>Does each animal have an age of its own, or do all share one, as with a static field?</source>
        <translation>¿Tiene cada animal su propia edad, o todos comparten una, como ocurre con un campo static?</translation>
    </message>
    <message>
        <source>Follow your tests for this species by hand, with these very counts.</source>
        <translation>Sigue a mano tus condiciones para esta especie, con estos mismos recuentos.</translation>
    </message>
    <message>
        <source>The same counts gave different results, so something else plays a part: how neighbours are counted, or something that cells share, such as a static field.</source>
        <translation>Los mismos recuentos dieron resultados distintos, así que influye algo más: cómo se cuentan los vecinos, o algo que las celdas comparten, como un campo static.</translation>
    </message>
    <message>
        <source>Some cells are wrong, and no change to the rules was found that accounts for them.</source>
        <translation>Algunas celdas están mal, y no se encontró ningún cambio en las reglas que las explique.</translation>
    </message>
    <message>
        <source>Which age does a newborn get, and how often in a cycle does an age change?</source>
        <translation>¿Qué edad recibe un recién nacido, y cuántas veces cambia una edad en un ciclo?</translation>
    </message>
    <message>
        <source>The value of age++ is the age before the increment. Which age does the survivor get?</source>
        <translation>El valor de age++ es la edad antes del incremento. ¿Qué edad recibe el superviviente?</translation>
    </message>
    <message numerus="yes">
        <source>Cycle %1 differs from the reference&apos;s in %Ln square(s). To find the cause, print the cycles before it too.</source>
        <translation>
            <numerusform>El ciclo %1 difiere del de la referencia en %Ln casilla. Para encontrar la causa, imprime también los ciclos anteriores.</numerusform>
            <numerusform>El ciclo %1 difiere del de la referencia en %Ln casillas. Para encontrar la causa, imprime también los ciclos anteriores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cycle %1 differs from the reference&apos;s in %Ln square(s). The first is %2, where you have &quot;%3&quot; and should have &quot;%4&quot;. To find the cause, compare a run of one cycle.</source>
        <translation>
            <numerusform>El ciclo %1 difiere del de la referencia en %Ln casilla. La primera es %2, donde tienes «%3» y deberías tener «%4». Para encontrar la causa, compara una ejecución de un ciclo.</numerusform>
            <numerusform>El ciclo %1 difiere del de la referencia en %Ln casillas. La primera es %2, donde tienes «%3» y deberías tener «%4». Para encontrar la causa, compara una ejecución de un ciclo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The size and the number of cycles are swapped: the size is the first argument.</source>
        <translation>El tamaño y el número de ciclos están intercambiados: el tamaño es el primer argumento.</translation>
    </message>
    <message>
        <source>Which argument does your program read first?</source>
        <translation>¿Qué argumento lee primero tu programa?</translation>
    </message>
    <message>
        <source>Your world has size %1, but the run %2 has size %3, edges included.</source>
        <translation>Tu mundo tiene tamaño %1, pero la ejecución %2 tiene tamaño %3, bordes incluidos.</translation>
    </message>
    <message>
        <source>Unless you name the run, it is read from the end of the file&apos;s name.</source>
        <translation>Si no indicas la ejecución, se lee del final del nombre del archivo.</translation>
    </message>
    <message>
        <source>Your world has size %1, but the given world has size %2.</source>
        <translation>Tu mundo tiene tamaño %1, pero el mundo indicado tiene tamaño %2.</translation>
    </message>
    <message>
        <source>Your output has cycles %1 to %2, but this run has cycles 0 to %3.</source>
        <translation>Tu salida tiene los ciclos %1 a %2, pero esta ejecución tiene los ciclos 0 a %3.</translation>
    </message>
    <message>
        <source>Count the grids in the handout&apos;s first example.</source>
        <translation>Cuenta las cuadrículas del primer ejemplo del enunciado.</translation>
    </message>
    <message>
        <source>The start is printed too, as cycle 0, and so there is one grid more than there are steps.</source>
        <translation>El inicio también se imprime, como ciclo 0, así que hay una cuadrícula más que pasos.</translation>
    </message>
    <message>
        <source>Your output ends at cycle %1, but this run ends at cycle %2.</source>
        <translation>Tu salida termina en el ciclo %1, pero esta ejecución termina en el ciclo %2.</translation>
    </message>
    <message>
        <source>%1 Nothing from here on was checked.</source>
        <translation>%1 A partir de aquí no se comprobó nada.</translation>
    </message>
    <message>
        <source>There is no complete grid in this output. %1</source>
        <translation>No hay ninguna cuadrícula completa en esta salida. %1</translation>
    </message>
    <message>
        <source>This was read under the rules &quot;%1&quot;. If your assignment has others, choose those (--rules).</source>
        <translation>Esto se leyó con las reglas &quot;%1&quot;. Si tu tarea tiene otras, elígelas (--rules).</translation>
    </message>
    <message>
        <source>This output holds several trials. Give each a file of its own, with its start in --world and its number of cycles in --cycles.</source>
        <translation>Esta salida contiene varias pruebas. Pon cada una en un archivo propio, con su inicio en --world y su número de ciclos en --cycles.</translation>
    </message>
    <message>
        <source>This output has two grids and no cycle numbers, and they are not one step apart. If they are the first and the last, give the start with --world and the number of cycles with --cycles.</source>
        <translation>Esta salida tiene dos cuadrículas sin números de ciclo, y no están a un paso de distancia. Si son la primera y la última, indica el inicio con --world y el número de ciclos con --cycles.</translation>
    </message>
    <message>
        <source>This output has only a last grid. To check it, give both the start with --world and the number of cycles with --cycles.</source>
        <translation>Esta salida solo tiene una última cuadrícula. Para comprobarla, indica tanto el inicio con --world como el número de ciclos con --cycles.</translation>
    </message>
    <message>
        <source>Nothing could be checked: there is only one grid, and the run is not known. If it is the last grid, give the start with --world and the number of cycles with --cycles.</source>
        <translation>No se pudo comprobar nada: solo hay una cuadrícula y no se conoce la ejecución. Si es la última, indica el inicio con --world y el número de ciclos con --cycles.</translation>
    </message>
    <message>
        <source>The first grid has the number %1, but it is cycle %2.</source>
        <translation>La primera cuadrícula lleva el número %1, pero es el ciclo %2.</translation>
    </message>
    <message>
        <source>The first cycle has the number %1. They count up from 0.</source>
        <translation>El primer ciclo lleva el número %1. Los ciclos se numeran desde 0.</translation>
    </message>
    <message>
        <source>The edges are not printed. They belong to the world, although they stay empty.</source>
        <translation>No se imprimen los bordes. Forman parte del mundo, aunque queden vacíos.</translation>
    </message>
    <message>
        <source>%1 and %2 have each other&apos;s names.</source>
        <translation>%1 y %2 tienen los nombres intercambiados.</translation>
    </message>
    <message>
        <source>The second grid is not cycle 1, and the handout asks for every cycle.</source>
        <translation>La segunda cuadrícula no es el ciclo 1, y el enunciado pide todos los ciclos.</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>se mueve</translation>
    </message>
    <message>
        <source>move</source>
        <translation>moverse</translation>
    </message>
    <message>
        <source>replicates</source>
        <translation>se replica</translation>
    </message>
    <message>
        <source>replicate</source>
        <translation>replicarse</translation>
    </message>
    <message>
        <source>attacks</source>
        <translation>ataca</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>atacar</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>se queda</translation>
    </message>
    <message>
        <source>stay</source>
        <translation>quedarse</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>muere</translation>
    </message>
    <message>
        <source>die</source>
        <translation>morir</translation>
    </message>
    <message>
        <source>With no empty square around it, your %1 %2; it should %3.</source>
        <translation>Sin ningún hueco alrededor, tu %1 %2; debería %3.</translation>
    </message>
    <message>
        <source>At exactly %1 energy your %2 %3; it should need %4. Here, beside %5, it should %6.</source>
        <extracomment>%3 is the actual action (&quot;replicates&quot;), %4 the energy bound (&quot;more than 1&quot;), %5 the neighbors (&quot;4 empty squares&quot;), and %6 the expected action (&quot;move&quot;).</extracomment>
        <translation>Con exactamente %1 de energía, tu %2 %3; debería necesitar %4. Aquí, junto a %5, debería %6.</translation>
    </message>
    <message>
        <source>At %1 energy your %2 %3; it should need %4. Here, beside %5, it should %6.</source>
        <translation>Con %1 de energía, tu %2 %3; debería necesitar %4. Aquí, junto a %5, debería %6.</translation>
    </message>
    <message>
        <source>At %1 energy, beside %2, your %3 %4; it should %5.</source>
        <translation>Con %1 de energía y junto a %2, tu %3 %4; debería %5.</translation>
    </message>
    <message>
        <source>At %1 energy, beside %2, your %3 %4; it should %5, because %6.</source>
        <translation>Con %1 de energía y junto a %2, tu %3 %4; debería %5, porque %6.</translation>
    </message>
    <message>
        <source>It should %1 only when %2.</source>
        <translation>Solo debería %1 cuando %2.</translation>
    </message>
    <message>
        <source>your program</source>
        <translation>tu programa</translation>
    </message>
    <message>
        <source>the program</source>
        <translation>el programa</translation>
    </message>
    <message>
        <source>leaves a square empty</source>
        <translation>deja vacía una casilla</translation>
    </message>
    <message>
        <source>leave the square empty</source>
        <translation>dejar vacía la casilla</translation>
    </message>
    <message>
        <source>fills an empty square with %1</source>
        <translation>llena un hueco con %1</translation>
    </message>
    <message>
        <source>fill an empty square with %1</source>
        <translation>llenar un hueco con %1</translation>
    </message>
    <message>
        <source>lets the %1 die</source>
        <translation>deja morir al %1</translation>
    </message>
    <message>
        <source>let the %1 die</source>
        <translation>dejar morir al %1</translation>
    </message>
    <message>
        <source>keeps the %1 alive</source>
        <translation>mantiene vivo al %1</translation>
    </message>
    <message>
        <source>keep the %1 alive</source>
        <translation>mantener vivo al %1</translation>
    </message>
    <message>
        <source>replaces the %1 with %2</source>
        <translation>sustituye el %1 por %2</translation>
    </message>
    <message>
        <source>replace the %1 with %2</source>
        <translation>sustituir el %1 por %2</translation>
    </message>
    <message>
        <source>your %1</source>
        <extracomment>%1 is a plural, such as &quot;rabbits&quot;.</extracomment>
        <translation>tus %1</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>los %1</translation>
    </message>
    <message>
        <source>%1 are born one cycle too old, although those of the start have the right age.</source>
        <translation>%1 nacen con un ciclo de edad de más, aunque los del inicio tienen la edad correcta.</translation>
    </message>
    <message>
        <source>%1 start the run one cycle too old, although newborn ones have the right age.</source>
        <translation>%1 empiezan la ejecución con un ciclo de edad de más, aunque los recién nacidos tienen la edad correcta.</translation>
    </message>
    <message>
        <source>%1 never die of old age, but each should die when %2.</source>
        <translation>%1 nunca mueren de viejos, pero cada uno debería morir cuando %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 live %n cycle(s) too long: they die at age %2, but should die at age %3.</source>
        <translation>
            <numerusform>%1 viven %n ciclo de más: mueren a la edad de %2, pero deberían morir a la de %3.</numerusform>
            <numerusform>%1 viven %n ciclos de más: mueren a la edad de %2, pero deberían morir a la de %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 live at least %n cycle(s) too long: they reach age %2, but should die at age %3.</source>
        <translation>
            <numerusform>%1 viven al menos %n ciclo de más: llegan a la edad de %2, pero deberían morir a la de %3.</numerusform>
            <numerusform>%1 viven al menos %n ciclos de más: llegan a la edad de %2, pero deberían morir a la de %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 die %n cycle(s) too early, or are born too old: they die at age %2, but should live to age %3.</source>
        <translation>
            <numerusform>%1 mueren %n ciclo antes de tiempo, o nacen con demasiada edad: mueren a la edad de %2, pero deberían llegar a la de %3.</numerusform>
            <numerusform>%1 mueren %n ciclos antes de tiempo, o nacen con demasiada edad: mueren a la edad de %2, pero deberían llegar a la de %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lets the %2 die of old age at age %3, but in the rules it never ages.</source>
        <translation>%1 deja morir de viejo al %2 a la edad de %3, pero según las reglas nunca envejece.</translation>
    </message>
    <message>
        <source>%1 %2 when %3, but should do so when %4</source>
        <extracomment>%1 is &quot;your program&quot; or &quot;the program&quot;, and %2 is an outcome such as &quot;lets the fox die&quot;. %3 is the actual condition, and %4 the expected condition.</extracomment>
        <translation>%1 %2 cuando %3, pero debería hacerlo cuando %4</translation>
    </message>
    <message>
        <source>The case of equal numbers goes the wrong way: %1.</source>
        <translation>El caso de empate se resuelve al revés: %1.</translation>
    </message>
    <message>
        <source>A number is off: %1.</source>
        <translation>Un número está mal: %1.</translation>
    </message>
    <message>
        <source>&quot;And&quot; and &quot;or&quot; are mixed up: %1.</source>
        <translation>Se confunden «y» y «o»: %1.</translation>
    </message>
    <message>
        <source>A comparison is the wrong way round: %1.</source>
        <translation>Una comparación está al revés: %1.</translation>
    </message>
    <message>
        <source>A factor is wrong or on the wrong side: %1.</source>
        <translation>Un factor está mal o en el lado equivocado: %1.</translation>
    </message>
    <message>
        <source>The wrong species is counted: %1.</source>
        <translation>Se cuenta la especie equivocada: %1.</translation>
    </message>
    <message>
        <source>Part of a condition is missing: %1.</source>
        <translation>Falta parte de una condición: %1.</translation>
    </message>
    <message>
        <source>A condition has one part too many: %1.</source>
        <translation>A una condición le sobra una parte: %1.</translation>
    </message>
    <message>
        <source>A condition is wrong: %1.</source>
        <translation>Una condición está mal: %1.</translation>
    </message>
    <message>
        <source>When %1, %2 %3, but should %4.</source>
        <translation>Cuando %1, %2 %3, pero debería %4.</translation>
    </message>
    <message>
        <source>A rule is missing, or never takes effect: %1 should %2 when %3.</source>
        <translation>Falta una regla, o nunca surte efecto: %1 debería %2 cuando %3.</translation>
    </message>
    <message>
        <source>Two rules are in the wrong order: %1 first %2 when %3, but should first %4 when %5.</source>
        <translation>Dos reglas están en el orden equivocado: %1 primero %2 cuando %3, pero antes debería %4 cuando %5.</translation>
    </message>
    <message>
        <source>%1 follows a rule that does not exist: it %2 when %3.</source>
        <translation>%1 sigue una regla que no existe: %2 cuando %3.</translation>
    </message>
    <message>
        <source>For %1, %2 adds one of these tests in a place where it seldom matters: %3</source>
        <translation>Para los %1, %2 añade una de estas comprobaciones donde rara vez importa: %3</translation>
    </message>
    <message>
        <source>There are too many blank lines.</source>
        <translation>Sobran líneas en blanco.</translation>
    </message>
    <message>
        <source>The first grid is not the given world.</source>
        <translation>La primera cuadrícula no es el mundo indicado.</translation>
    </message>
    <message>
        <source>Rows and columns are swapped: the grids are printed transposed.</source>
        <translation>Las filas y las columnas están intercambiadas: las cuadrículas se imprimen traspuestas.</translation>
    </message>
    <message>
        <source>Rows and columns are swapped in the step, which goes column by column.</source>
        <translation>Las filas y las columnas están intercambiadas en el paso, que avanza columna a columna.</translation>
    </message>
    <message>
        <source>The edges stay empty, but they should live like any other square.</source>
        <translation>Los bordes quedan vacíos, pero deberían vivir como cualquier otra casilla.</translation>
    </message>
    <message>
        <source>The edges come alive, but they should stay empty.</source>
        <translation>Los bordes cobran vida, pero deberían quedar vacíos.</translation>
    </message>
    <message>
        <source>The edges do not wrap around, but they should.</source>
        <translation>El mundo no da la vuelta por los bordes, pero debería hacerlo.</translation>
    </message>
    <message>
        <source>The world wraps around at its edges, which it should not.</source>
        <translation>El mundo da la vuelta por los bordes, y no debería hacerlo.</translation>
    </message>
    <message>
        <source>The cells all change together, but in these rules they change one by one.</source>
        <translation>Las celdas cambian todas a la vez, pero con estas reglas cambian una a una.</translation>
    </message>
    <message>
        <source>The cells are updated in place: each sees neighbours that have changed already, but all should change together.</source>
        <translation>Las celdas se actualizan in situ: cada una ve vecinos que ya cambiaron, pero todas deberían cambiar a la vez.</translation>
    </message>
    <message>
        <source>From cycle 2 on, the cells are updated in place: after the first step, the two grids are one and the same.</source>
        <translation>A partir del ciclo 2, las celdas se actualizan in situ: tras el primer paso, las dos cuadrículas son una sola.</translation>
    </message>
    <message>
        <source>The world never changes: every cycle prints the same grid.</source>
        <translation>El mundo nunca cambia: todos los ciclos imprimen la misma cuadrícula.</translation>
    </message>
    <message>
        <source>The program takes a step before it prints its first grid.</source>
        <translation>El programa da un paso antes de imprimir su primera cuadrícula.</translation>
    </message>
    <message>
        <source>A %1 acts wrongly when %2.</source>
        <translation>Un %1 actúa mal cuando %2.</translation>
    </message>
    <message>
        <source>The %1 does not compile, so it was not checked.</source>
        <translation>El %1 no compila, así que no se comprobó.</translation>
    </message>
    <message>
        <source>The Java compiler failed without naming an error in the student&apos;s files.</source>
        <translation>El compilador de Java falló sin señalar ningún error en los archivos del estudiante.</translation>
    </message>
    <message>
        <source>huglife/ differs from the lab&apos;s simulator, so Meadow cannot call the creatures. Restore the original Creature, Occupant, Action and Direction.</source>
        <translation>huglife/ difiere del simulador de la práctica, así que Meadow no puede llamar a las criaturas. Hay que restaurar los originales de Creature, Occupant, Action y Direction.</translation>
    </message>
    <message>
        <source>The calls to the creatures did not end within the time limit, although none was stuck. Remove any delay from them, or raise the timeout.</source>
        <translation>Las llamadas a las criaturas no terminaron dentro del límite de tiempo, aunque ninguna se quedó atascada. Hay que quitarles las esperas o aumentar el límite.</translation>
    </message>
    <message>
        <source>The program does not compile.</source>
        <translation>El programa no compila.</translation>
    </message>
    <message>
        <source>The program compiles only with a changed Living.java.</source>
        <translation>El programa solo compila con un Living.java modificado.</translation>
    </message>
    <message>
        <source>Java cannot load a class, because its &quot;package&quot; line, or the lack of one, does not fit its folder.</source>
        <translation>Java no puede cargar una clase, porque su línea «package», o la falta de ella, no corresponde a su carpeta.</translation>
    </message>
    <message>
        <source>The program crashed with an exception.</source>
        <translation>El programa terminó con una excepción.</translation>
    </message>
    <message>
        <source>The program prints to the standard error, and should print to the standard output.</source>
        <translation>El programa imprime en el error estándar, y debería imprimir en la salida estándar.</translation>
    </message>
    <message>
        <source>The program fails on one of the runs.</source>
        <translation>El programa falla en una de las ejecuciones.</translation>
    </message>
    <message>
        <source>Some of the output is wrong.</source>
        <translation>Parte de la salida es incorrecta.</translation>
    </message>
    <message>
        <source>Your program %1 in %2, but should %3.</source>
        <extracomment>%1 is the actual outcome (&quot;lets the fox die&quot;), %2 the case count (&quot;all 5 cases&quot;), and %3 the expected outcome (&quot;keep the fox alive&quot;).</extracomment>
        <translation>Tu programa %1 en %2, pero debería %3.</translation>
    </message>
    <message>
        <source>When %1 (%2), your program %3 in %4, but should %5.</source>
        <translation>Cuando %1 (%2), tu programa %3 en %4, pero debería %5.</translation>
    </message>
</context>
<context>
    <name>meadow::FindingsModel</name>
    <message>
        <source>Failure: %1</source>
        <translation>Fallo: %1</translation>
    </message>
    <message>
        <source>Logic: %1</source>
        <translation>Lógica: %1</translation>
    </message>
    <message>
        <source>Not explained: %1</source>
        <translation>Sin explicar: %1</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Formato: %1</translation>
    </message>
    <message>
        <source>Meadow found nothing wrong.</source>
        <translation>Meadow no encontró nada mal.</translation>
    </message>
</context>
<context>
    <name>meadow::FindingsPane</name>
    <message>
        <source>What Meadow found</source>
        <translation>Lo que encontró Meadow</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>Pista %1: %2</translation>
    </message>
    <message>
        <source>Give Me a &amp;Hint</source>
        <translation>Dame una &amp;pista</translation>
    </message>
    <message>
        <source>Another &amp;Hint</source>
        <translation>Otra &amp;pista</translation>
    </message>
</context>
<context>
    <name>meadow::FindingsView</name>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
</context>
<context>
    <name>meadow::FormatDiagnostics</name>
    <message>
        <source>A header is missing: each cycle starts with a line such as &quot;%1&quot;.</source>
        <translation>Falta un encabezado: cada ciclo empieza con una línea como «%1».</translation>
    </message>
    <message>
        <source>The header &quot;%1&quot; should be &quot;%2&quot; (a dot stands for a space).</source>
        <translation>El encabezado «%1» debería ser «%2» (un punto representa un espacio).</translation>
    </message>
    <message>
        <source>Each header stands below its grid, and should stand above it.</source>
        <translation>Cada encabezado está debajo de su cuadrícula, y debería estar encima.</translation>
    </message>
    <message>
        <source>The cycles are numbered 01, 11, 21: the 1 is joined on as text, and not added.</source>
        <translation>Los ciclos llevan los números 01, 11, 21: el 1 se une como texto, en vez de sumarse.</translation>
    </message>
    <message>
        <source>Two cycles have the same number. They count up from 0.</source>
        <translation>Dos ciclos tienen el mismo número. Los ciclos se numeran desde 0.</translation>
    </message>
    <message>
        <source>A blank line is missing: one stands between every two cycles.</source>
        <translation>Falta una línea en blanco: va una entre cada dos ciclos.</translation>
    </message>
    <message>
        <source>There is a blank line too many: exactly one stands between cycles, and none within one.</source>
        <translation>Sobra una línea en blanco: va exactamente una entre ciclos, y ninguna dentro de un ciclo.</translation>
    </message>
    <message>
        <source>Other text stands among the cycles, and has to go: &quot;%1&quot;</source>
        <translation>Hay otro texto entre los ciclos, y hay que quitarlo: «%1»</translation>
    </message>
    <message>
        <source>The cells are set apart, as in &quot;%1&quot; (a dot stands for a space). Print them with nothing between.</source>
        <translation>Las celdas están separadas, como en «%1» (un punto representa un espacio). Imprímelas sin nada en medio.</translation>
    </message>
    <message>
        <source>A row has more than its cells: &quot;%1&quot; (a dot stands for a space).</source>
        <translation>Una fila tiene algo más que sus celdas: «%1» (un punto representa un espacio).</translation>
    </message>
    <message>
        <source>The output has colour codes for a terminal. Print plain letters.</source>
        <translation>La salida tiene códigos de color para terminal. Imprime solo las letras.</translation>
    </message>
    <message>
        <source>The output has &quot;%1&quot; where the handout has &quot;%2&quot;.</source>
        <translation>La salida tiene «%1» donde el enunciado tiene «%2».</translation>
    </message>
    <message>
        <source>The rows have ages, as in &quot;%1&quot; (a dot stands for a space). The handout prints only the letters, with nothing between.</source>
        <translation>Las filas tienen edades, como en «%1» (un punto representa un espacio). El enunciado solo imprime las letras, sin nada entre ellas.</translation>
    </message>
</context>
<context>
    <name>meadow::GifExporter</name>
    <message>
        <source>Cycle %1</source>
        <translation>Ciclo %1</translation>
    </message>
</context>
<context>
    <name>meadow::Grade</name>
    <message>
        <source>Match</source>
        <translation>Coincide</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Difiere</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falla</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Sin calificar</translation>
    </message>
</context>
<context>
    <name>meadow::Gradebook</name>
    <message numerus="yes">
        <source>%L1 of %Ln student(s) graded.</source>
        <translation>
            <numerusform>Calificados: %L1 de %Ln estudiante.</numerusform>
            <numerusform>Calificados: %L1 de %Ln estudiantes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches: %L1. Median score: %L2.</source>
        <translation>Coinciden: %L1. Mediana de puntos: %L2.</translation>
    </message>
    <message>
        <source>Most students handed in runs that were not set for this grading: %1. If you asked for those, name them and grade again.</source>
        <translation>La mayoría de los estudiantes entregó ejecuciones distintas de las pedidas en esta calificación: %1. Si pediste esas, indícalas y vuelve a calificar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln submission(s) should be looked at; the notes say why.</source>
        <translation>
            <numerusform>Hay que revisar %Ln entrega; las observaciones dicen por qué.</numerusform>
            <numerusform>Hay que revisar %Ln entregas; las observaciones dicen por qué.</numerusform>
        </translation>
    </message>
    <message>
        <source>This was graded on &quot;%1&quot;, but many students would do better under &quot;%2&quot; (%3). If you set that edition, choose it and grade again.</source>
        <translation>Se calificó con «%1», pero a muchos estudiantes les iría mejor con «%2» (%3). Si pediste esa edición, elígela y vuelve a calificar.</translation>
    </message>
    <message>
        <source>Nearly everybody has the same finding. If you set other rules than &quot;%1&quot;, choose yours and grade again.</source>
        <translation>Casi todos tienen el mismo hallazgo. Si pediste reglas distintas de «%1», elige las tuyas y vuelve a calificar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s) handed in source code and no output. To mark them, have the programs run.</source>
        <translation>
            <numerusform>%Ln estudiante entregó código fuente y ninguna salida. Para calificarlo, haz que se ejecuten los programas.</numerusform>
            <numerusform>%Ln estudiantes entregaron código fuente y ninguna salida. Para calificarlos, haz que se ejecuten los programas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be assigned to a student: %1. If one is a submission, put it in a folder with the student&apos;s name.</source>
        <translation>
            <numerusform>No se pudo asignar %Ln archivo a ningún estudiante: %1. Si es una entrega, ponlo en una carpeta con el nombre del estudiante.</numerusform>
            <numerusform>No se pudieron asignar %Ln archivos a ningún estudiante: %1. Si alguno es una entrega, ponlo en una carpeta con el nombre del estudiante.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::GradebookWriter</name>
    <message>
        <source>Class summary</source>
        <translation>Resumen de la clase</translation>
    </message>
    <message>
        <source>The runs that were set: %1.</source>
        <translation>Ejecuciones pedidas: %1.</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>Qué repasar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s)</source>
        <translation>
            <numerusform>%Ln estudiante</numerusform>
            <numerusform>%Ln estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Files that belong to no student</source>
        <translation>Archivos que no pertenecen a ningún estudiante</translation>
    </message>
    <message>
        <source>Hidden files and other files that were left out</source>
        <translation>Archivos ocultos y otros archivos que se omitieron</translation>
    </message>
</context>
<context>
    <name>meadow::GradesModel</name>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
</context>
<context>
    <name>meadow::GradescopeMessages</name>
    <message>
        <source>This submission could not be graded automatically, so the score of 0 is not your mark. Please tell your teacher.</source>
        <translation>Esta entrega no se pudo calificar automáticamente, así que la puntuación de 0 no es tu calificación. Avisa a tu profesor.</translation>
    </message>
</context>
<context>
    <name>meadow::GradingWindow</name>
    <message>
        <source>&amp;Weights…</source>
        <translation>Pes&amp;os…</translation>
    </message>
    <message>
        <source>Save &amp;Marks and Feedback…</source>
        <translation>&amp;Guardar calificaciones…</translation>
    </message>
    <message>
        <source>Show Ever&amp;ybody</source>
        <translation>Mostrar a &amp;todos</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Choose a Folder for the Marks</source>
        <translation>Elegir una carpeta para las calificaciones</translation>
    </message>
    <message>
        <source>grades.csv, the summary and the students&apos; pages were saved in %1.</source>
        <translation>grades.csv, el resumen y las páginas de los estudiantes se guardaron en %1.</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>Qué repasar</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>&amp;Grade the Class</source>
        <translation>&amp;Calificar la clase</translation>
    </message>
    <message>
        <source>Choose or drop the submissions.</source>
        <translation>Elige las entregas o arrástralas aquí.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s)</source>
        <translation>
            <numerusform>%Ln estudiante</numerusform>
            <numerusform>%Ln estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click a student to see their output beside the reference.</source>
        <translation>Haz doble clic en un estudiante para ver su salida junto a la referencia.</translation>
    </message>
    <message>
        <source>There is no output of %1 to show. %2</source>
        <translation>No hay ninguna salida de %1 que mostrar. %2</translation>
    </message>
    <message>
        <source>Ru&amp;n the Programs</source>
        <translation>Ejecutar los pro&amp;gramas</translation>
    </message>
    <message>
        <source>Unsaved Marks</source>
        <translation>Calificaciones sin guardar</translation>
    </message>
    <message>
        <source>The marks of the class have not been saved.</source>
        <translation>Las calificaciones de la clase no se han guardado.</translation>
    </message>
    <message>
        <source>If you do not save them, they will be lost.</source>
        <translation>Si no las guardas, se perderán.</translation>
    </message>
    <message>
        <source>The Marks Were Saved</source>
        <translation>Calificaciones guardadas</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Reglas: %1</translation>
    </message>
</context>
<context>
    <name>meadow::GridDiffPane</name>
    <message>
        <source>Reference, cycle %1</source>
        <translation>Referencia, ciclo %1</translation>
    </message>
    <message>
        <source>Your output, cycle %1</source>
        <translation>Tu salida, ciclo %1</translation>
    </message>
    <message>
        <source>Yours before</source>
        <translation>Lo tuyo antes</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>Debería ser</translation>
    </message>
    <message>
        <source>Root error at %1: you have &quot;%2&quot;, and the rules give &quot;%3&quot;</source>
        <translation>Error de origen en %1: tienes «%2» y las reglas dan «%3»</translation>
    </message>
    <message>
        <source>%1 differs only because of earlier errors: this step is right</source>
        <translation>%1 difiere solo por errores anteriores: este paso está bien</translation>
    </message>
    <message>
        <source>%1 is right</source>
        <translation>%1 está bien</translation>
    </message>
    <message>
        <source>Your creature and its four neighbours</source>
        <translation>Tu criatura y sus cuatro vecinos</translation>
    </message>
    <message>
        <source>Diagnosed rules, cycle %1</source>
        <translation>Reglas diagnosticadas, ciclo %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Root error at %1: the diagnosed rules give &quot;%2&quot;, and the reference gives &quot;%3&quot;</source>
        <translation>Error de origen en %1: las reglas diagnosticadas dan «%2» y la referencia da «%3»</translation>
    </message>
</context>
<context>
    <name>meadow::GridPane</name>
    <message>
        <source>Show &amp;Letters</source>
        <translation>Mostrar &amp;letras</translation>
    </message>
    <message>
        <source>&amp;Mark Changed Cells</source>
        <translation>&amp;Marcar celdas cambiadas</translation>
    </message>
    <message>
        <source>&amp;Before and After</source>
        <translation>Antes y &amp;después</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>&amp;Fit the World</source>
        <translation>Encuadrar el m&amp;undo</translation>
    </message>
    <message>
        <source>P&amp;aint</source>
        <translation>P&amp;intar</translation>
    </message>
    <message>
        <source>Pi&amp;n This Run to Compare</source>
        <translation>&amp;Fijar esta ejecución para comparar</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Pinned run</source>
        <translation>Ejecución fijada</translation>
    </message>
    <message>
        <source>Pinned run: %1</source>
        <translation>Ejecución fijada: %1</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Esta ejecución</translation>
    </message>
    <message>
        <source>After tic %L1</source>
        <translation>Después del tic %L1</translation>
    </message>
    <message>
        <source>After: cycle %1</source>
        <translation>Después: ciclo %1</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <extracomment>The cycle, then a sentence such as &quot;The world has died out.&quot;</extracomment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Cycle %1</source>
        <translation>Ciclo %1</translation>
    </message>
    <message>
        <source>Cycle %1, tic %L2</source>
        <translation>Ciclo %1, tic %L2</translation>
    </message>
    <message>
        <source>It was painted by hand.</source>
        <translation>Se pintó a mano.</translation>
    </message>
    <message>
        <source>Before tic %L1</source>
        <translation>Antes del tic %L1</translation>
    </message>
    <message>
        <source>Before: cycle %1</source>
        <translation>Antes: ciclo %1</translation>
    </message>
</context>
<context>
    <name>meadow::GridPreamble</name>
    <message>
        <source>Text before the first cycle was passed over: &quot;%1&quot;</source>
        <translation>Se omitió el texto anterior al primer ciclo: «%1»</translation>
    </message>
</context>
<context>
    <name>meadow::GridReader</name>
    <message>
        <source>There is no grid here for the rules &quot;%1&quot;, whose symbols are: %2</source>
        <translation>Aquí no hay ninguna cuadrícula para las reglas «%1», cuyos símbolos son: %2</translation>
    </message>
    <message numerus="yes">
        <source>The grid ends after %n row(s), but it is %1 wide and must be square.</source>
        <translation>
            <numerusform>La cuadrícula termina tras %n fila, pero tiene %1 de ancho y debe ser cuadrada.</numerusform>
            <numerusform>La cuadrícula termina tras %n filas, pero tiene %1 de ancho y debe ser cuadrada.</numerusform>
        </translation>
    </message>
    <message>
        <source>This row has %1 squares, which is more than the limit of %2.</source>
        <translation>Esta fila tiene %1 casillas, más que el límite de %2.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n square(s), but the first row has %1.</source>
        <translation>
            <numerusform>Esta fila tiene %n casilla, pero la primera tiene %1.</numerusform>
            <numerusform>Esta fila tiene %n casillas, pero la primera tiene %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is one row too many: the grid is %1 wide and must be square.</source>
        <translation>Esta fila sobra: la cuadrícula tiene %1 de ancho y debe ser cuadrada.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a symbol of the rules &quot;%2&quot;, which has: %3</source>
        <translation>«%1» no es un símbolo de las reglas «%2», que tienen: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no age, but one is given.</source>
        <translation>«%1» no tiene edad, pero se indica una.</translation>
    </message>
    <message>
        <source>The edges of the world stay empty under the rules &quot;%1&quot;, but there is a &quot;%2&quot; at %3.</source>
        <translation>Con las reglas «%1» los bordes del mundo quedan vacíos, pero hay un «%2» en %3.</translation>
    </message>
</context>
<context>
    <name>meadow::GridShapeMessages</name>
    <message>
        <source>The grids are not square: each has %1 rows and %2 columns. Meadow checks only square worlds.</source>
        <translation>Las cuadrículas no son cuadradas: cada una tiene %1 filas y %2 columnas. Meadow solo comprueba mundos cuadrados.</translation>
    </message>
    <message>
        <source>Each cell stands on a line of its own. End the line only after a whole row.</source>
        <translation>Cada celda está en su propia línea. Termina la línea solo después de una fila entera.</translation>
    </message>
</context>
<context>
    <name>meadow::GridView</name>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Aún no se sabe</translation>
    </message>
    <message>
        <source>Edge, always empty</source>
        <translation>Borde, siempre vacío</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A cell&apos;s coordinates and content: &quot;(1,2): Fox, age 2&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>meadow::HeatMapView</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>%1, where %2 is %3 and %4 is %5</source>
        <extracomment>Describes a heat map cell. %1 is its percentage, %2 and %4 are the axis titles, and %3 and %5 are the axis values.</extracomment>
        <translation>%1, cuando %2 es %3 y %4 es %5</translation>
    </message>
</context>
<context>
    <name>meadow::HelpController</name>
    <message>
        <source>About Meadow</source>
        <translation>Acerca de Meadow</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Meadow %1&lt;/h3&gt;&lt;p&gt;A teaching workbench that shows why every cell changed.&lt;/p&gt;&lt;p&gt;Foxes, rabbits and grass is Ryan Stansifer&apos;s assignment, after an example by Pohl and McDowell. HugLife is Josh Hug&apos;s.&lt;/p&gt;&lt;p&gt;The Spanish and the Chinese are machine-translated.&lt;/p&gt;&lt;p&gt;Meadow is free software under the GNU General Public License, version 3 or later.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Meadow %1&lt;/h3&gt;&lt;p&gt;Una mesa de trabajo didáctica que muestra por qué cambió cada celda.&lt;/p&gt;&lt;p&gt;Zorros, conejos y pasto es una tarea de Ryan Stansifer, basada en un ejemplo de Pohl y McDowell. HugLife es de Josh Hug.&lt;/p&gt;&lt;p&gt;Las versiones en español y en chino son traducciones automáticas.&lt;/p&gt;&lt;p&gt;Meadow es software libre bajo la Licencia Pública General de GNU, versión 3 o posterior.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>meadow::HelpWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>Ninguna página contiene estas palabras.</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>El manual está en inglés.</translation>
    </message>
</context>
<context>
    <name>meadow::HtmlRunExporter</name>
    <message>
        <source>A page can hold %L1 squares over all its cycles. Choose fewer cycles, or a smaller world.</source>
        <translation>Una página admite %L1 casillas entre todos sus ciclos. Elige menos ciclos o un mundo más pequeño.</translation>
    </message>
</context>
<context>
    <name>meadow::HtmlRunMarkup</name>
    <message>
        <source>Cycle %1</source>
        <translation>Ciclo %1</translation>
    </message>
    <message>
        <source>Cycle %1 of %2</source>
        <translation>Ciclo %1 de %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>Marks a rule whose condition holds.</extracomment>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>Marks a rule whose condition does not hold.</extracomment>
        <translation>no</translation>
    </message>
    <message>
        <source>Size %1, seed %2. Choose a square for its reason.</source>
        <translation>Tamaño %1, semilla %2. Elige una casilla para ver su motivo.</translation>
    </message>
    <message>
        <source>The arrow keys move, Page Down and Page Up step, and Space plays.</source>
        <translation>Las flechas mueven, Av Pág y Re Pág cambian de ciclo y Espacio reproduce.</translation>
    </message>
    <message>
        <source>This page needs JavaScript.</source>
        <translation>Esta página necesita JavaScript.</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>%L1 a second</source>
        <translation>%L1 por seg.</translation>
    </message>
    <message>
        <source>First Cycle</source>
        <translation>Primer ciclo</translation>
    </message>
    <message>
        <source>Previous Cycle</source>
        <translation>Ciclo anterior</translation>
    </message>
    <message>
        <source>Next Cycle</source>
        <translation>Ciclo siguiente</translation>
    </message>
    <message>
        <source>Last Cycle</source>
        <translation>Último ciclo</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Ciclo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>This page has no earlier cycle.</source>
        <translation>Esta página no tiene un ciclo anterior.</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeCompiler</name>
    <message>
        <source>&quot;%1&quot; has a meaning of its own, so no creature can be called that.</source>
        <translation>«%1» tiene un significado propio, así que ninguna criatura puede llamarse así.</translation>
    </message>
    <message>
        <source>A creature has energy, but no age.</source>
        <translation>Una criatura tiene energía, pero no edad.</translation>
    </message>
    <message>
        <source>There is no action &quot;%1&quot;. %2</source>
        <translation>No existe la acción «%1». %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning after %2.</source>
        <translation>«%1» no tiene sentido después de %2.</translation>
    </message>
    <message>
        <source>Only a creature can be attacked.</source>
        <translation>Solo se puede atacar a una criatura.</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeDialect</name>
    <message>
        <source>it stays</source>
        <translation>se queda</translation>
    </message>
    <message>
        <source>it moves at random</source>
        <translation>se mueve al azar</translation>
    </message>
    <message>
        <source>it takes the first way out</source>
        <translation>va a la primera casilla libre</translation>
    </message>
    <message>
        <source>it replicates</source>
        <translation>se replica</translation>
    </message>
    <message>
        <source>it dies</source>
        <translation>muere</translation>
    </message>
    <message>
        <source>it attacks any creature</source>
        <translation>ataca a cualquier criatura</translation>
    </message>
    <message>
        <source>it attacks: %1</source>
        <translation>ataca a: %1</translation>
    </message>
    <message>
        <source>A condition compares counts of neighbours (%1), energy or a random number, as in #empty&gt;0 and energy&gt;1 and random&lt;0.5. Write else for the last rule.</source>
        <translation>Una condición compara recuentos de vecinos (%1), la energía o un número aleatorio, como en #empty&gt;0 and energy&gt;1 and random&lt;0.5. Escribe else en la última regla.</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeEdition</name>
    <message>
        <source>In it, a Clorus replicates at an energy of 1 or more, and a Plip&apos;s energy can go below 0.</source>
        <translation>En ella, un Clorus se replica con una energía de 1 o más, y la energía de un Plip puede bajar de 0.</translation>
    </message>
    <message>
        <source>In it, both creatures replicate at an energy of 1 or more, and a Plip&apos;s energy stops at 0.</source>
        <translation>En ella, ambas criaturas se replican con una energía de 1 o más, y la energía de un Plip se detiene en 0.</translation>
    </message>
    <message>
        <source>In it, a Clorus replicates only at an energy above 1.</source>
        <translation>En ella, un Clorus solo se replica con una energía mayor que 1.</translation>
    </message>
    <message>
        <source>Your Plips replicate at exactly 1. The handout&apos;s prose says &quot;greater than 1&quot; and its skeleton &quot;1 or more&quot;, so both are accepted.</source>
        <translation>Tus Plips se replican con exactamente 1. El texto del enunciado dice «mayor que 1» y su código base, «1 o más», así que se aceptan ambos.</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeQuestionType</name>
    <message>
        <source>%1 at %2: what does it do, and what is its energy then?</source>
        <translation>%1 en %2: ¿qué hace y con qué energía queda?</translation>
    </message>
    <message>
        <source>Choose an action by its first letter, and a direction with the arrow keys. Then type the energy, and press Enter.</source>
        <translation>Elige una acción con su inicial y una dirección con las flechas. Luego escribe la energía y pulsa Intro.</translation>
    </message>
    <message>
        <source>It is the turn of the framed creature. Write an action that it may take, with its direction, and its energy afterwards. A number is an energy.</source>
        <translation>Es el turno de la criatura enmarcada. Escribe una acción que pueda realizar, con su dirección, y la energía que le queda. Los números son energías.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Not right: you said %1.</source>
        <translation>Incorrecto: respondiste %1.</translation>
    </message>
    <message>
        <source>The action is right, but it cannot go in that direction.</source>
        <translation>La acción es correcta, pero no puede ir en esa dirección.</translation>
    </message>
    <message>
        <source>%1 gains %2 energy.</source>
        <translation>%1 da %2 de energía.</translation>
    </message>
    <message>
        <source>%1 costs %2 energy.</source>
        <translation>%1 gasta %2 de energía.</translation>
    </message>
    <message>
        <source>It gains %1 of its prey&apos;s energy.</source>
        <translation>Gana el %1 de la energía de su presa.</translation>
    </message>
    <message>
        <source>It gives its child %1 of its energy.</source>
        <translation>Da a su cría el %1 de su energía.</translation>
    </message>
    <message>
        <source>Its energy is at least %1.</source>
        <translation>Su energía es como mínimo %1.</translation>
    </message>
    <message>
        <source>Its energy is at most %1.</source>
        <translation>Su energía es como máximo %1.</translation>
    </message>
    <message>
        <source>With &quot;first&quot;, it tries %1 in that order.</source>
        <extracomment>&quot;first&quot; is a keyword of the rules, as in MOVE first. %1 lists the directions.</extracomment>
        <translation>Con «first», prueba %1 en ese orden.</translation>
    </message>
    <message>
        <source>action</source>
        <translation>acción</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>dirección</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energía</translation>
    </message>
    <message>
        <source>%1 costs no energy.</source>
        <translation>%1 no gasta energía.</translation>
    </message>
    <message>
        <source>The action is right, but its energy stops at the limit of %1.</source>
        <translation>La acción es correcta, pero su energía se detiene en el límite de %1.</translation>
    </message>
    <message>
        <source>The action is right, but its energy stays %1.</source>
        <translation>La acción es correcta, pero su energía sigue en %1.</translation>
    </message>
    <message>
        <source>The action is right, but its energy goes from %1 to %2.</source>
        <translation>La acción es correcta, pero su energía pasa de %1 a %2.</translation>
    </message>
    <message>
        <source>That is its last rule, but here an earlier rule decides first.</source>
        <translation>Esa es su última regla, pero aquí decide antes otra.</translation>
    </message>
    <message>
        <source>It does that when %1, but here an earlier rule decides first.</source>
        <translation>Lo hace cuando %1, pero aquí decide antes otra regla.</translation>
    </message>
    <message>
        <source>Any direction that it can choose is right.</source>
        <translation>Cualquier dirección que pueda elegir es correcta.</translation>
    </message>
    <message>
        <source>Any of these is right: %1.</source>
        <translation>Cualquiera de estas es correcta: %1.</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeRuleSet</name>
    <message>
        <source>The %1 starves.</source>
        <translation>El %1 muere de hambre.</translation>
    </message>
    <message>
        <source>The %1 moves.</source>
        <translation>El %1 se mueve.</translation>
    </message>
    <message>
        <source>The %1 replicates.</source>
        <translation>El %1 se replica.</translation>
    </message>
    <message>
        <source>The %1 attacks.</source>
        <translation>El %1 ataca.</translation>
    </message>
    <message>
        <source>The %1 stays.</source>
        <translation>El %1 se queda.</translation>
    </message>
    <message>
        <source>The %1 dies.</source>
        <translation>El %1 muere.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Mean energy</source>
        <translation>Energía media</translation>
    </message>
    <message>
        <source>energy %1</source>
        <translation>energía %1</translation>
    </message>
    <message>
        <source>With energies</source>
        <translation>Con energías</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeSchema</name>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Tope</translation>
    </message>
    <message>
        <source>This must be one word of at most 32 letters and digits, starting with a letter.</source>
        <translation>Esto debe ser una sola palabra de hasta 32 letras y dígitos, que empiece por una letra.</translation>
    </message>
    <message>
        <source>This takes three numbers: for red, green and blue.</source>
        <translation>Aquí van tres números: rojo, verde y azul.</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeState</name>
    <message>
        <source>In cycle %1, the %2 at %3 chose %4 with nothing to attack.</source>
        <translation>En el ciclo %1, el %2 de %3 eligió %4 sin tener a quién atacar.</translation>
    </message>
    <message>
        <source>In cycle %1, the %2 at %3 chose %4 with no empty square to go to.</source>
        <translation>En el ciclo %1, el %2 de %3 eligió %4 sin ninguna casilla vacía adonde ir.</translation>
    </message>
    <message>
        <source>In cycle %1, the %2 at %3 chose %4 to a square outside the world.</source>
        <translation>En el ciclo %1, el %2 de %3 eligió %4 hacia una casilla fuera del mundo.</translation>
    </message>
    <message>
        <source>In cycle %1, the %2 at %3 chose %4 on %5, where there is no other creature.</source>
        <translation>En el ciclo %1, el %2 de %3 eligió %4 contra %5, donde no hay otra criatura.</translation>
    </message>
    <message>
        <source>In cycle %1, the %2 at %3 chose %4 to %5, which is not empty.</source>
        <translation>En el ciclo %1, el %2 de %3 eligió %4 hacia %5, que no está vacía.</translation>
    </message>
    <message>
        <source>In cycle %1, the %2 at %3 chose %4, but made no child of its own kind.</source>
        <translation>En el ciclo %1, el %2 de %3 eligió %4, pero no creó una cría de su especie.</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeTransition</name>
    <message>
        <source>It was put at %1.</source>
        <translation>Fue colocado en %1.</translation>
    </message>
    <message>
        <source>It was painted over.</source>
        <translation>Se pintó encima de él.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n tic(s) here, latest first)</source>
        <translation>
            <numerusform>%1 (%n tic aquí, primero el más reciente)</numerusform>
            <numerusform>%1 (%n tics aquí, primero el más reciente)</numerusform>
        </translation>
    </message>
    <message>
        <source>Why %1 left %2</source>
        <translation>Por qué el %1 salió de %2</translation>
    </message>
    <message>
        <source>Why %1 moved to %2</source>
        <translation>Por qué el %1 se movió a %2</translation>
    </message>
    <message>
        <source>Why %1 replicated at %2</source>
        <translation>Por qué el %1 se replicó en %2</translation>
    </message>
    <message>
        <source>Why %1 was born at %2</source>
        <translation>Por qué el %1 nació en %2</translation>
    </message>
    <message>
        <source>Why %1 ate %2 at %3</source>
        <translation>Por qué el %1 se comió al %2 en %3</translation>
    </message>
    <message>
        <source>Why %1 stayed at %2</source>
        <translation>Por qué el %1 se quedó en %2</translation>
    </message>
    <message>
        <source>Why %1 starved at %2</source>
        <translation>Por qué el %1 murió de hambre en %2</translation>
    </message>
    <message>
        <source>Why %1 died at %2</source>
        <translation>Por qué el %1 murió en %2</translation>
    </message>
    <message>
        <source>%1 is a wall</source>
        <translation>%1 es un muro</translation>
    </message>
    <message>
        <source>A wall never changes. Creatures see it as &quot;impassible&quot;, like the outside of the world.</source>
        <translation>Un muro nunca cambia. Las criaturas lo ven como «impassible», igual que el exterior del mundo.</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 está vacía</translation>
    </message>
    <message>
        <source>No creature has come here or left in this cycle.</source>
        <translation>Ninguna criatura ha llegado aquí ni se ha ido en este ciclo.</translation>
    </message>
    <message>
        <source>The world starts with nothing here.</source>
        <translation>El mundo empieza sin nada aquí.</translation>
    </message>
    <message>
        <source>Its turn in this cycle is still to come. Its energy is %1.</source>
        <translation>Aún no le ha llegado el turno en este ciclo. Su energía es %1.</translation>
    </message>
    <message>
        <source>It starts here with energy %1. Creatures take their turns in the order of their numbers.</source>
        <translation>Empieza aquí con energía %1. Las criaturas se turnan en el orden de sus números.</translation>
    </message>
    <message>
        <source>At %1, %2 waits for its turn</source>
        <translation>En %1, el %2 espera su turno</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeWorldReader</name>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>Expected a name, x and y, and perhaps an energy, as in &quot;plip 4 3&quot;.</source>
        <translation>Se esperaba un nombre, x e y, y quizá una energía, como en «plip 4 3».</translation>
    </message>
    <message>
        <source>The size</source>
        <translation>El tamaño</translation>
    </message>
    <message>
        <source>The creature &quot;%1&quot; is unknown, so it is skipped.</source>
        <translation>La criatura «%1» es desconocida, así que se omite.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken for a title, and skipped.</source>
        <translation>«%1» se toma como título y se omite.</translation>
    </message>
    <message>
        <source>(%1,%2) is outside every world: x and y go from 0 to at most %3.</source>
        <translation>(%1,%2) queda fuera de cualquier mundo: x e y van de 0 a %3 como máximo.</translation>
    </message>
    <message>
        <source>A wall has no energy.</source>
        <translation>Un muro no tiene energía.</translation>
    </message>
    <message>
        <source>The energy must be a number from %1 to %2, with a point for decimals, not &quot;%3&quot;.</source>
        <translation>La energía debe ser un número entre %1 y %2, con punto decimal, no «%3».</translation>
    </message>
    <message>
        <source>(%1,%2) is outside the world of size %3.</source>
        <translation>(%1,%2) queda fuera del mundo de tamaño %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) had to be skipped.</source>
        <translation>
            <numerusform>Hubo que omitir %n línea más.</numerusform>
            <numerusform>Hubo que omitir %n líneas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The world grows to size %1, to fit its positions.</source>
        <translation>El mundo crece hasta el tamaño %1 para que quepan sus posiciones.</translation>
    </message>
    <message>
        <source>(%1,%2) is taken already, by line %3.</source>
        <translation>(%1,%2) ya está ocupada por la línea %3.</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeWorldWriter</name>
    <message>
        <source>The size %1 is dropped: the lab&apos;s world is 15 by 15.</source>
        <translation>Se descarta el tamaño %1: el mundo del laboratorio es de 15 por 15.</translation>
    </message>
    <message numerus="yes">
        <source>Dropped, as beyond x or y = 14: %Ln creature(s).</source>
        <translation>
            <numerusform>Se descarta %Ln criatura, por estar más allá de x o y = 14.</numerusform>
            <numerusform>Se descartan %Ln criaturas, por estar más allá de x o y = 14.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped, as the lab reads none: %Ln wall(s).</source>
        <translation>
            <numerusform>Se descarta %Ln muro, porque el laboratorio no los lee.</numerusform>
            <numerusform>Se descartan %Ln muros, porque el laboratorio no los lee.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The energy of %Ln creature(s) goes back to 1.</source>
        <translation>
            <numerusform>La energía de %Ln criatura vuelve a 1.</numerusform>
            <numerusform>La energía de %Ln criaturas vuelve a 1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::ImageExportDialog</name>
    <message>
        <source>&amp;On white</source>
        <translation>Fondo &amp;blanco</translation>
    </message>
    <message>
        <source>Export a Picture</source>
        <translation>Exportar una imagen</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Qué exportar</translation>
    </message>
    <message>
        <source>The grid</source>
        <translation>La cuadrícula</translation>
    </message>
    <message>
        <source>The chart</source>
        <translation>El gráfico</translation>
    </message>
    <message>
        <source>The run as an animated GIF</source>
        <translation>La ejecución como GIF animado</translation>
    </message>
    <message>
        <source>The run as a web page</source>
        <translation>La ejecución como página web</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;lto</translation>
    </message>
    <message>
        <source>Cycles a &amp;second</source>
        <translation>Ciclos por &amp;segundo</translation>
    </message>
    <message>
        <source>One file for any browser, in which a student steps through the cycles and clicks a square for its reason.</source>
        <translation>Un solo archivo para cualquier navegador, en el que el estudiante recorre los ciclos y hace clic en una casilla para ver su motivo.</translation>
    </message>
    <message>
        <source>Export an Animation or a Web Page</source>
        <translation>Exportar una animación o una página web</translation>
    </message>
    <message>
        <source>The explanation</source>
        <translation>La explicación</translation>
    </message>
    <message>
        <source>The rule overview</source>
        <translation>El resumen de las reglas</translation>
    </message>
</context>
<context>
    <name>meadow::JavaProjectMessages</name>
    <message>
        <source>There is no class %1, and no other class with a main method.</source>
        <translation>No hay ninguna clase %1 ni otra clase con un método main.</translation>
    </message>
    <message>
        <source>%1 and %2 differ, and either may be the main program. Keep the one that counts, and grade again.</source>
        <translation>%1 y %2 son distintos, y cualquiera de los dos puede ser el programa principal. Conserva el que cuenta y vuelve a calificar.</translation>
    </message>
    <message>
        <source>%1 and %2 differ, and declare the same class. Keep the one that counts, and grade again.</source>
        <translation>%1 y %2 son distintos y declaran la misma clase. Conserva el que cuenta y vuelve a calificar.</translation>
    </message>
    <message>
        <source>There is no class %1 with a main method, so %2 was run in its place.</source>
        <translation>No hay ninguna clase %1 con un método main, así que se ejecutó %2 en su lugar.</translation>
    </message>
</context>
<context>
    <name>meadow::Lab</name>
    <message>
        <source>&quot;%1&quot; is not a HugLife lab: there is no huglife/Creature.java in it or below it.</source>
        <translation>«%1» no es un laboratorio de HugLife: no hay ningún huglife/Creature.java en esa carpeta ni debajo de ella.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several HugLife labs: %2. Name one of them.</source>
        <translation>«%1» contiene varios laboratorios de HugLife: %2. Indica uno de ellos.</translation>
    </message>
</context>
<context>
    <name>meadow::LabBuilder</name>
    <message>
        <source>%1 imports %2, which is not on the class path. It is not used, so the import was ignored.</source>
        <translation>%1 importa %2, que no está en la ruta de clases. No se usa, así que se ignoró la importación.</translation>
    </message>
    <message>
        <source>Checking a HugLife lab needs a JDK, and javac is not on the PATH.</source>
        <translation>Para comprobar un laboratorio de HugLife hace falta un JDK, y javac no está en el PATH.</translation>
    </message>
</context>
<context>
    <name>meadow::LaunchOptions</name>
    <message>
        <source>Opens the workbench. In place of SIZE CYCLES SEED it takes a lesson, a rule file, a world or a student&apos;s output.</source>
        <translation>Abre la mesa de trabajo. En lugar de SIZE CYCLES SEED admite una lección, un archivo de reglas, un mundo o la salida de un estudiante.</translation>
    </message>
    <message>
        <source>Save a picture of the window, and exit.</source>
        <translation>Guarda una imagen de la ventana y termina.</translation>
    </message>
    <message>
        <source>There is no display to open a window on, so the run is printed here, with its reasons.</source>
        <translation>No hay pantalla en la que abrir una ventana, así que la ejecución se imprime aquí, con sus motivos.</translation>
    </message>
    <message>
        <source>Qt says: %1</source>
        <translation>Qt dice: %1</translation>
    </message>
</context>
<context>
    <name>meadow::LessonReader</name>
    <message>
        <source>Expected a symbol, the two numbers of a square, and perhaps an age or an energy.</source>
        <translation>Se esperaba un símbolo, los dos números de una casilla y quizá una edad o una energía.</translation>
    </message>
    <message>
        <source>A density has one symbol and a share from 0 to 1.</source>
        <translation>Una densidad consta de un símbolo y una fracción entre 0 y 1.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>Esto debe ser true o false.</translation>
    </message>
    <message>
        <source>This cycle has edits already.</source>
        <translation>Este ciclo ya tiene modificaciones.</translation>
    </message>
    <message>
        <source>A square is two numbers, as in [3, 4].</source>
        <translation>Una casilla se indica con dos números, como en [3, 4].</translation>
    </message>
</context>
<context>
    <name>meadow::LessonWriter</name>
    <message>
        <source>A lesson for Meadow.</source>
        <translation>Una lección para Meadow.</translation>
    </message>
    <message>
        <source>This lesson is larger than the limit of %1 MB, and could not be opened again.</source>
        <translation>Esta lección supera el límite de %1 MB y no se podría volver a abrir.</translation>
    </message>
</context>
<context>
    <name>meadow::LineReader</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>El archivo supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>This line is longer than the limit of %1 characters.</source>
        <translation>Esta línea supera el límite de %1 caracteres.</translation>
    </message>
</context>
<context>
    <name>meadow::MainWindow</name>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Según el &amp;sistema</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lección: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is the lesson&apos;s file name and %2 is the title of its rule set.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>New to Meadow? Start with a lesson. You can find them later in the Examples menu.</source>
        <translation>¿Primera vez en Meadow? Empieza con una lección. Después las encontrarás en el menú Ejemplos.</translation>
    </message>
</context>
<context>
    <name>meadow::MainWindowManager</name>
    <message>
        <source>Change the Language</source>
        <translation>Cambiar el idioma</translation>
    </message>
    <message>
        <source>This closes the Class and Experiment windows. Results there that you have not saved will be gone.</source>
        <translation>Esto cierra las ventanas Clase y Experimento. Se perderán los resultados que no hayas guardado en ellas.</translation>
    </message>
</context>
<context>
    <name>meadow::ManualView</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
</context>
<context>
    <name>meadow::MessageBar</name>
    <message>
        <source>Close the Message</source>
        <translation>Cerrar el mensaje</translation>
    </message>
</context>
<context>
    <name>meadow::MismatchLegend</name>
    <message>
        <source>Follows from earlier errors</source>
        <translation>Viene de errores anteriores</translation>
    </message>
    <message>
        <source>This step is right, but it starts from a grid that was already wrong.</source>
        <translation>Este paso es correcto, pero parte de una cuadrícula que ya estaba mal.</translation>
    </message>
    <message>
        <source>Root error</source>
        <translation>Error de origen</translation>
    </message>
    <message>
        <source>This cell is wrong, even when judged from the grid before it in the same output.</source>
        <translation>Esta casilla está mal incluso si se juzga a partir de la cuadrícula anterior de la misma salida.</translation>
    </message>
    <message>
        <source>Explained below</source>
        <translation>Explicada abajo</translation>
    </message>
    <message>
        <source>Click any cell to have it explained.</source>
        <translation>Haz clic en cualquier casilla para ver su explicación.</translation>
    </message>
</context>
<context>
    <name>meadow::OutputMatcher</name>
    <message>
        <source>No trace was handed in.</source>
        <translation>No se entregó ninguna traza.</translation>
    </message>
    <message>
        <source>The output of a run that was set is missing.</source>
        <translation>Falta la salida de una ejecución pedida.</translation>
    </message>
    <message>
        <source>Output is missing, but may be in %1, which is not plain text.</source>
        <translation>Falta la salida, pero puede estar en %1, que no es texto sin formato.</translation>
    </message>
    <message>
        <source>Both %1 and %2 stand for the run %3. If they are two students&apos;, give each a folder at the top.</source>
        <translation>Tanto %1 como %2 corresponden a la ejecución %3. Si son de dos estudiantes, dale a cada uno su carpeta en el primer nivel.</translation>
    </message>
    <message>
        <source>They differ, so keep the one that counts, and grade again.</source>
        <translation>Son distintos, así que conserva el que cuenta y vuelve a calificar.</translation>
    </message>
    <message>
        <source>%1, part %2</source>
        <translation>%1, parte %2</translation>
    </message>
</context>
<context>
    <name>meadow::PageLayout</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
</context>
<context>
    <name>meadow::PatternReader</name>
    <message>
        <source>This is a Life pattern, but the rules &quot;%1&quot; have several species. Choose the rules &quot;life&quot;.</source>
        <translation>Es un patrón de Life, pero las reglas «%1» tienen varias especies. Elige las reglas «life».</translation>
    </message>
    <message>
        <source>There is no live cell in this pattern.</source>
        <translation>No hay ninguna célula viva en este patrón.</translation>
    </message>
    <message>
        <source>The pattern is larger than the limit of %1 squares across.</source>
        <translation>El patrón supera el límite de %1 casillas de lado.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cell of a Life pattern.</source>
        <translation>«%1» no es una celda de un patrón de Life.</translation>
    </message>
    <message>
        <source>This pattern is for the rule %1, and the rules &quot;life&quot; are B3/S23. Run it with a rule file of its own.</source>
        <translation>Este patrón es para la regla %1, y las reglas «life» son B3/S23. Ejecútalo con un archivo de reglas propio.</translation>
    </message>
</context>
<context>
    <name>meadow::PlaybackBar</name>
    <message>
        <source>Cycle</source>
        <translation>Ciclo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>%L1 a second</source>
        <extracomment>Playback speed in steps per second.</extracomment>
        <translation>%L1 por seg.</translation>
    </message>
    <message>
        <source>Play Tic &amp;by Tic</source>
        <translation>Reproducir tic &amp;a tic</translation>
    </message>
    <message>
        <source>Next &amp;Tic</source>
        <translation>&amp;Tic siguiente</translation>
    </message>
    <message>
        <source>Previous T&amp;ic</source>
        <translation>T&amp;ic anterior</translation>
    </message>
    <message>
        <source>&amp;Next Cycle</source>
        <translation>Ciclo &amp;siguiente</translation>
    </message>
    <message>
        <source>P&amp;revious Cycle</source>
        <translation>Ciclo a&amp;nterior</translation>
    </message>
    <message>
        <source>&amp;First Cycle</source>
        <translation>Primer &amp;ciclo</translation>
    </message>
    <message>
        <source>&amp;Last Cycle</source>
        <translation>Ú&amp;ltimo ciclo</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>&amp;Más rápido</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>Más lent&amp;o</translation>
    </message>
    <message>
        <source>Cycle %L1 of %L2</source>
        <translation>Ciclo %L1 de %L2</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
</context>
<context>
    <name>meadow::PlaybackController</name>
    <message>
        <source>Nothing lives in this world.</source>
        <translation>Nada vive en este mundo.</translation>
    </message>
    <message>
        <source>The world has died out.</source>
        <translation>El mundo se ha extinguido.</translation>
    </message>
    <message>
        <source>The world has not changed since cycle %1.</source>
        <translation>El mundo no cambia desde el ciclo %1.</translation>
    </message>
</context>
<context>
    <name>meadow::PopulationChartPane</name>
    <message>
        <source>Species across</source>
        <translation>Especie del eje horizontal</translation>
    </message>
    <message>
        <source>Species upward</source>
        <translation>Especie del eje vertical</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Ciclo</translation>
    </message>
    <message>
        <source>Phase plot</source>
        <translation>Plano de fases</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a value in this run, and %2 the value in the pinned (baseline) run.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>meadow::PresentationMode</name>
    <message>
        <source>Changes fade in when you present.</source>
        <translation>Al presentar, los cambios aparecen gradualmente.</translation>
    </message>
    <message>
        <source>Changes appear at once when you present.</source>
        <translation>Al presentar, los cambios aparecen de inmediato.</translation>
    </message>
    <message>
        <source>Page Down steps, C shows the chart, F6 goes cell by cell, F7 predicts, F8 lists the rules, and Esc leaves.</source>
        <translation>Av Pág avanza, C muestra el gráfico, F6 va celda a celda, F7 predice, F8 muestra las reglas y Esc sale.</translation>
    </message>
</context>
<context>
    <name>meadow::PrintableExportDialog</name>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>The picture was copied.</source>
        <translation>Se copió la imagen.</translation>
    </message>
    <message>
        <source>The picture was sent to the printer.</source>
        <translation>Se envió la imagen a la impresora.</translation>
    </message>
</context>
<context>
    <name>meadow::ProbeFindings</name>
    <message>
        <source>Meadow made %L1 calls to your creatures, with %L2 arrangements of neighbours and %L3 energies.</source>
        <translation>Meadow hizo %L1 llamadas a tus criaturas, con %L2 disposiciones de vecinos y %L3 energías.</translation>
    </message>
</context>
<context>
    <name>meadow::ProcessMonitor</name>
    <message>
        <source>The program &quot;%1&quot; could not be started: it was not found, or may not be run.</source>
        <translation>No se pudo iniciar el programa «%1»: no se encontró o no hay permiso para ejecutarlo.</translation>
    </message>
    <message>
        <source>The program was stopped, because its output went on far beyond what this run needs. Does its loop end?</source>
        <translation>Se detuvo el programa porque su salida superaba con creces lo que necesita esta ejecución. ¿Termina su bucle?</translation>
    </message>
    <message>
        <source>The program was stopped, because it wrote to the standard error without end.</source>
        <translation>Se detuvo el programa porque escribía sin parar en la salida de error estándar.</translation>
    </message>
    <message>
        <source>The program is too slow: it was still printing cycles when it was stopped after %L1 s.</source>
        <translation>El programa es demasiado lento: seguía imprimiendo ciclos cuando se detuvo tras %L1 s.</translation>
    </message>
    <message>
        <source>The program was stopped after %L1 s. It was waiting for input, but it gets all that it needs as arguments.</source>
        <translation>Se detuvo el programa tras %L1 s. Estaba esperando una entrada, pero recibe todo lo que necesita como argumentos.</translation>
    </message>
    <message>
        <source>The program was stopped, because it did not end within the time limit of %L1 s. Is there an endless loop?</source>
        <translation>Se detuvo el programa porque no terminó en el tiempo límite de %L1 s. ¿Hay un bucle infinito?</translation>
    </message>
    <message>
        <source>The program was stopped, because it used more than %L1 MB of memory.</source>
        <translation>Se detuvo el programa porque usó más de %L1 MB de memoria.</translation>
    </message>
    <message>
        <source>The program was stopped, because it started too many processes.</source>
        <translation>Se detuvo el programa porque inició demasiados procesos.</translation>
    </message>
    <message>
        <source>The program was stopped, because it wrote more than %L1 MB of files.</source>
        <translation>Se detuvo el programa porque escribió más de %L1 MB en archivos.</translation>
    </message>
    <message>
        <source>The program crashed.</source>
        <translation>El programa terminó de forma inesperada.</translation>
    </message>
    <message>
        <source>The program did not start, because Java found no such main class. The command must name it with its package, and -cp the folder that holds the package.</source>
        <translation>El programa no arrancó, porque Java no encontró esa clase principal. La orden debe nombrarla con su paquete, y -cp la carpeta que contiene el paquete.</translation>
    </message>
    <message>
        <source>The program crashed with an exception.</source>
        <translation>El programa terminó con una excepción.</translation>
    </message>
    <message>
        <source>The program failed: it ended with the exit status %1.</source>
        <translation>El programa falló: terminó con el código de salida %1.</translation>
    </message>
</context>
<context>
    <name>meadow::ProgramOutput</name>
    <message>
        <source>run %1</source>
        <extracomment>%1 is the size, cycle count and seed. Used instead of a file name: &quot;First seen in run 5 3 1&quot;.</extracomment>
        <translation>la ejecución %1</translation>
    </message>
</context>
<context>
    <name>meadow::ProjectorWindow</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Pantalla completa</translation>
    </message>
</context>
<context>
    <name>meadow::PublicReportMessages</name>
    <message numerus="yes">
        <source>Meadow checked %Ln run(s), which are private.</source>
        <translation>
            <numerusform>Meadow comprobó %Ln ejecución, que es privada.</numerusform>
            <numerusform>Meadow comprobó %Ln ejecuciones, que son privadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::QuestionGenerator</name>
    <message>
        <source>These rules give nothing to ask about.</source>
        <translation>Estas reglas no dan nada que preguntar.</translation>
    </message>
</context>
<context>
    <name>meadow::QueueModel</name>
    <message numerus="yes">
        <source>%Ln to act
in cycle %1</source>
        <translation>
            <numerusform>%Ln por actuar
en el ciclo %1</numerusform>
            <numerusform>%Ln por actuar
en el ciclo %1</numerusform>
        </translation>
    </message>
    <message>
        <source>In cycle %1, it will be the turn of %2 at %3.</source>
        <translation>En el ciclo %1 será el turno del %2 en %3.</translation>
    </message>
</context>
<context>
    <name>meadow::QuizSession</name>
    <message numerus="yes">
        <source>You have %1 of %Ln square(s) right.</source>
        <translation>
            <numerusform>Acertaste %1 de %Ln casilla.</numerusform>
            <numerusform>Acertaste %1 de %Ln casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You may have updated the cells in place, one after another. Each cell should look at the old grid only.</source>
        <translation>Quizá actualizaste las celdas in situ, una tras otra. Cada celda debería mirar solo la cuadrícula anterior.</translation>
    </message>
</context>
<context>
    <name>meadow::QuizWindow</name>
    <message>
        <source>Predict</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <source>What to predict</source>
        <translation>Qué predecir</translation>
    </message>
    <message>
        <source>One square, every rule in turn</source>
        <translation>Una casilla, regla por regla</translation>
    </message>
    <message>
        <source>One square of this run</source>
        <translation>Una casilla de esta ejecución</translation>
    </message>
    <message>
        <source>A whole small grid</source>
        <translation>Toda una cuadrícula pequeña</translation>
    </message>
    <message>
        <source>Score for each rule</source>
        <translation>Aciertos por regla</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Other Questions</source>
        <translation>Otras preguntas</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Next Question</source>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>Aciertos: %1 de %2</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
</context>
<context>
    <name>meadow::RandomInitializer</name>
    <message>
        <source>Under these rules the edges start empty, although they can come alive.</source>
        <translation>Con estas reglas los bordes empiezan vacíos, aunque pueden cobrar vida.</translation>
    </message>
    <message>
        <source>This is square number %1 to be filled from new Random(%2).</source>
        <translation>Esta es la casilla número %1 que se llena con new Random(%2).</translation>
    </message>
    <message>
        <source>Call number %1 of %2 on new Random(%3) gave x = %4.</source>
        <translation>La llamada número %1 a %2 de new Random(%3) dio x = %4.</translation>
    </message>
    <message>
        <source>The square starts empty.</source>
        <translation>La casilla empieza vacía.</translation>
    </message>
    <message>
        <source>The %1 starts here.</source>
        <translation>El %1 empieza aquí.</translation>
    </message>
</context>
<context>
    <name>meadow::Renderable</name>
    <message>
        <source>The page could not be printed.</source>
        <translation>No se pudo imprimir la página.</translation>
    </message>
</context>
<context>
    <name>meadow::ReportMessages</name>
    <message>
        <source>Your output matches the reference.</source>
        <translation>Tu salida coincide con la referencia.</translation>
    </message>
    <message>
        <source>Every tic that was checked follows the rules.</source>
        <translation>Todos los tics comprobados siguen las reglas.</translation>
    </message>
    <message>
        <source>What could be read is right, but the text is not in the required form.</source>
        <translation>Lo que se pudo leer está bien, pero el texto no tiene el formato exigido.</translation>
    </message>
    <message>
        <source>Your output differs from the reference.</source>
        <translation>Tu salida difiere de la referencia.</translation>
    </message>
    <message>
        <source>Your creatures do not follow the rules.</source>
        <translation>Tus criaturas no siguen las reglas.</translation>
    </message>
    <message>
        <source>Your program did not give a complete result.</source>
        <translation>Tu programa no dio un resultado completo.</translation>
    </message>
    <message>
        <source>This output fits another diagnosis too: %1 To settle it, run: %2</source>
        <translation>Esta salida también encaja con otro diagnóstico: %1 Para salir de dudas, ejecuta: %2</translation>
    </message>
    <message>
        <source>This output fits another diagnosis too: %1</source>
        <translation>Esta salida también encaja con otro diagnóstico: %1</translation>
    </message>
    <message>
        <source>The smallest run that was found to show it: %1</source>
        <translation>La ejecución más pequeña encontrada que lo muestra: %1</translation>
    </message>
    <message>
        <source>These rules were never exercised, so a mistake in them would not show: %1</source>
        <translation>Estas reglas nunca se pusieron a prueba, así que un error en ellas no se notaría: %1</translation>
    </message>
    <message>
        <source>Every step matches. Name the run, to have its start and its length checked too.</source>
        <translation>Todos los pasos coinciden. Indica la ejecución para comprobar también su inicio y su duración.</translation>
    </message>
    <message>
        <source>Your creatures follow the rules.</source>
        <translation>Tus criaturas siguen las reglas.</translation>
    </message>
    <message>
        <source>Your creatures follow the rules, but their files are not as the lab requires.</source>
        <translation>Tus criaturas siguen las reglas, pero sus archivos no son como exige el laboratorio.</translation>
    </message>
    <message>
        <source>Meadow could not complete the check.</source>
        <translation>Meadow no pudo completar la comprobación.</translation>
    </message>
    <message>
        <source>Your creatures cannot run in the lab as they are.</source>
        <translation>Tus criaturas no pueden ejecutarse en el laboratorio tal como están.</translation>
    </message>
    <message>
        <source>The edition is not known, so the closest one was used: %1.</source>
        <translation>No se conoce la edición, así que se usó la más cercana: %1.</translation>
    </message>
    <message>
        <source>The smallest run that was found to show one of these mistakes: %1</source>
        <translation>La ejecución más pequeña encontrada que muestra uno de estos errores: %1</translation>
    </message>
</context>
<context>
    <name>meadow::ReportWriterMessages</name>
    <message>
        <source>First seen in %1, in cycle %2 at %3.</source>
        <translation>Aparece por primera vez en %1, en el ciclo %2, en %3.</translation>
    </message>
    <message>
        <source>First seen in cycle %1 at %2.</source>
        <translation>Aparece por primera vez en el ciclo %1, en %2.</translation>
    </message>
    <message>
        <source>See %1, line %2.</source>
        <translation>Mira %1, línea %2.</translation>
    </message>
    <message>
        <source>This is about %1.</source>
        <translation>Esto se refiere a %1.</translation>
    </message>
    <message>
        <source>The same goes for all the other runs.</source>
        <translation>Lo mismo ocurre en todas las demás ejecuciones.</translation>
    </message>
    <message>
        <source>The same goes for: %1.</source>
        <translation>Lo mismo ocurre en: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It shows %Ln time(s).</source>
        <translation>
            <numerusform>Aparece %Ln vez.</numerusform>
            <numerusform>Aparece %Ln veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Failures:</source>
        <translation>Fallos:</translation>
    </message>
    <message>
        <source>Logic:</source>
        <translation>Lógica:</translation>
    </message>
    <message>
        <source>Not explained:</source>
        <translation>Sin explicar:</translation>
    </message>
    <message>
        <source>Format:</source>
        <translation>Formato:</translation>
    </message>
    <message>
        <source>%1, cycle %2, at %3: you have &quot;%4&quot; and should have &quot;%5&quot; (%6).</source>
        <translation>%1, ciclo %2, en %3: tienes «%4» y deberías tener «%5» (%6).</translation>
    </message>
    <message>
        <source>Root errors, each judged from your own previous grid (%L1 in all):</source>
        <translation>Errores de origen, cada uno evaluado a partir de tu propia cuadrícula anterior (%L1 en total):</translation>
    </message>
    <message>
        <source>Notes:</source>
        <translation>Observaciones:</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Pista: %1</translation>
    </message>
</context>
<context>
    <name>meadow::ResultsDirectoryMessages</name>
    <message>
        <source>%1 could not be replaced: %2.</source>
        <translation>No se pudo sustituir %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s) of the previous results are not in the new ones, so the previous results were kept in %1.</source>
        <translation>
            <numerusform>%Ln estudiante de los resultados anteriores no está en los nuevos, así que los anteriores se conservaron en %1.</numerusform>
            <numerusform>%Ln estudiantes de los resultados anteriores no están en los nuevos, así que los anteriores se conservaron en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Files that Meadow did not write were in the way, and were kept in %1.</source>
        <translation>Había archivos que Meadow no escribió, y se conservaron en %1.</translation>
    </message>
    <message>
        <source>The results need a folder of their own, apart from the submissions, and %1 overlaps them.</source>
        <translation>Los resultados necesitan una carpeta propia, separada de las entregas, y %1 se solapa con ellas.</translation>
    </message>
    <message>
        <source>The results cannot go into %1, since the starter files there are given to every student&apos;s program.</source>
        <translation>Los resultados no pueden ir a %1, porque los archivos iniciales que hay allí se dan al programa de cada estudiante.</translation>
    </message>
    <message>
        <source>The results cannot be written to %1: %2.</source>
        <translation>No se pueden escribir los resultados en %1: %2.</translation>
    </message>
    <message>
        <source>The previous table of marks was kept as %1.</source>
        <translation>La tabla de notas anterior se conservó como %1.</translation>
    </message>
    <message>
        <source>Some feedback pages had been edited, so the previous results were kept in %1.</source>
        <translation>Algunas páginas de comentarios se habían editado, así que los resultados anteriores se conservaron en %1.</translation>
    </message>
</context>
<context>
    <name>meadow::Rubric</name>
    <message>
        <source>The output is complete, and the program ends cleanly.</source>
        <translation>La salida está completa y el programa termina sin errores.</translation>
    </message>
    <message>
        <source>The text has the required form.</source>
        <translation>El texto tiene el formato exigido.</translation>
    </message>
    <message>
        <source>There is no criterion &quot;%1&quot;. %2</source>
        <translation>No existe el criterio «%1». %2</translation>
    </message>
    <message>
        <source>At least one weight must be above 0.</source>
        <translation>Al menos un peso debe ser mayor que 0.</translation>
    </message>
    <message>
        <source>A weight is a criterion or a species, and a number, as in format=2; not &quot;%1&quot;.</source>
        <translation>Un peso consta de un criterio o una especie y de un número, como en format=2; no «%1».</translation>
    </message>
    <message>
        <source>The weight of &quot;%1&quot; must be a number from 0 to %2, not %3.</source>
        <translation>El peso de &quot;%1&quot; debe ser un número de 0 a %2, no %3.</translation>
    </message>
    <message>
        <source>There is a mistake in the rule &quot;%1&quot;.</source>
        <translation>Hay un error en la regla «%1».</translation>
    </message>
    <message>
        <source>the rule &quot;%1&quot;</source>
        <translation>la regla «%1»</translation>
    </message>
    <message>
        <source>There is too little correct output to confirm %1.</source>
        <extracomment>%1 is the topic of a grading criterion, such as &quot;the start&quot;.</extracomment>
        <translation>Hay muy poca salida correcta para confirmar %1.</translation>
    </message>
    <message>
        <source>The output is incomplete, or the program does not end cleanly.</source>
        <translation>La salida está incompleta o el programa no termina bien.</translation>
    </message>
    <message>
        <source>that every run is completed</source>
        <translation>que todas las ejecuciones se completan</translation>
    </message>
    <message>
        <source>The text is not in the required form.</source>
        <translation>El texto no tiene el formato exigido.</translation>
    </message>
    <message>
        <source>the form of the text</source>
        <translation>el formato del texto</translation>
    </message>
</context>
<context>
    <name>meadow::RuleCompiler</name>
    <message>
        <source>A rule set can have at most %1 species.</source>
        <translation>Un conjunto de reglas puede tener como máximo %1 especies.</translation>
    </message>
    <message>
        <source>The species&apos; shares of the start add up to more than 1.</source>
        <translation>Las fracciones iniciales de las especies suman más de 1.</translation>
    </message>
    <message>
        <source>The least energy is more than the most.</source>
        <translation>La energía mínima es mayor que la máxima.</translation>
    </message>
    <message>
        <source>There is no living species. Each begins with a line [[species]].</source>
        <translation>No hay ninguna especie viva. Cada una empieza con una línea [[species]].</translation>
    </message>
    <message>
        <source>This species needs a name.</source>
        <translation>Esta especie necesita un nombre.</translation>
    </message>
    <message>
        <source>This species needs a symbol.</source>
        <translation>Esta especie necesita un símbolo.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken already.</source>
        <translation>El nombre «%1» ya está en uso.</translation>
    </message>
    <message>
        <source>The symbol &quot;%1&quot; is taken already, by &quot;%2&quot;.</source>
        <translation>El símbolo «%1» ya lo usa «%2».</translation>
    </message>
    <message>
        <source>There is no species &quot;%1&quot;. %2</source>
        <translation>No existe la especie «%1». %2</translation>
    </message>
    <message>
        <source>This rule needs a condition, or &quot;else&quot;.</source>
        <translation>Esta regla necesita una condición, o «else».</translation>
    </message>
    <message>
        <source>This rule needs to say what happens.</source>
        <translation>Esta regla tiene que decir qué ocurre.</translation>
    </message>
</context>
<context>
    <name>meadow::RuleEditor</name>
    <message>
        <source>The rules as text</source>
        <translation>Las reglas como texto</translation>
    </message>
    <message>
        <source>Species and rules</source>
        <translation>Especies y reglas</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Close the Rule Editor</source>
        <translation>Cerrar el editor de reglas</translation>
    </message>
    <message>
        <source>Until this is mended, the last good rules keep running.</source>
        <translation>Hasta que se corrija, siguen en uso las últimas reglas válidas.</translation>
    </message>
    <message>
        <source>These rules are running.</source>
        <translation>Estas reglas están en uso.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>Rule %1 of &quot;%2&quot;: %3</source>
        <translation>Regla %1 de «%2»: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation>«%1»: %2</translation>
    </message>
</context>
<context>
    <name>meadow::RuleExplainer</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a quantity and %2 is its value, as in &quot;its age (3)&quot;.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>this rule</source>
        <translation>esta regla</translation>
    </message>
    <message>
        <source>this part of the rule</source>
        <translation>esta parte de la regla</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 is nearby</source>
        <translation>hay %1 cerca</translation>
    </message>
    <message>
        <source>%1 are nearby</source>
        <translation>hay %1 cerca</translation>
    </message>
    <message>
        <source>%1, and %2 needs %3</source>
        <extracomment>%1 is a clause (&quot;4 rabbits are nearby&quot;), %2 is &quot;this rule&quot; or a newborn (&quot;a new fox&quot;), and %3 is a bound (&quot;at least 3&quot;).</extracomment>
        <translation>%1, y %2 necesita %3</translation>
    </message>
    <message>
        <source>%1; %2 needs %3</source>
        <extracomment>%1 is a clause (&quot;only 2 rabbits are nearby&quot;), %2 is &quot;this rule&quot; or a newborn (&quot;a new fox&quot;), and %3 is a bound (&quot;at least 3&quot;).</extracomment>
        <translation>%1; %2 necesita %3</translation>
    </message>
    <message>
        <source>exactly %1 is nearby</source>
        <translation>hay exactamente %1 cerca</translation>
    </message>
    <message>
        <source>exactly %1 are nearby</source>
        <translation>hay exactamente %1 cerca</translation>
    </message>
    <message>
        <source>only %1 is nearby</source>
        <translation>solo hay %1 cerca</translation>
    </message>
    <message>
        <source>only %1 are nearby</source>
        <translation>solo hay %1 cerca</translation>
    </message>
    <message>
        <source>%1, and no %2</source>
        <extracomment>%1 is a clause such as &quot;2 rabbits are nearby&quot;, and %2 is an absent species such as &quot;foxes&quot;.</extracomment>
        <translation>%1 y no hay %2</translation>
    </message>
    <message>
        <source>%1, so there are %2</source>
        <extracomment>%1 is a clause such as &quot;3 foxes and 2 rabbits are nearby&quot;, and %2 is a ratio phrase such as &quot;more foxes than rabbits&quot;.</extracomment>
        <translation>%1, así que hay %2</translation>
    </message>
    <message>
        <source>%1 is %2, which is less than %3</source>
        <translation>%1 es %2, que es menos de %3</translation>
    </message>
    <message>
        <source>%1 is %2, which is more than %3</source>
        <translation>%1 es %2, que es más de %3</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>%1 is a quantity such as &quot;its age&quot;, and %2 is its numeric value.</extracomment>
        <translation>%1 es %2</translation>
    </message>
</context>
<context>
    <name>meadow::RuleFieldDelegate</name>
    <message>
        <source>a condition</source>
        <translation>una condición</translation>
    </message>
</context>
<context>
    <name>meadow::RuleFile</name>
    <message>
        <source>The rules are longer than the limit of %1 MB.</source>
        <translation>Las reglas superan el límite de %1 MB.</translation>
    </message>
    <message>
        <source>There is no engine &quot;%1&quot;. %2</source>
        <translation>No existe el motor «%1». %2</translation>
    </message>
    <message>
        <source>A rule file for Meadow. Of each species&apos; rules, the first that holds decides.</source>
        <translation>Un archivo de reglas para Meadow. De las reglas de cada especie, decide la primera que se cumple.</translation>
    </message>
</context>
<context>
    <name>meadow::RuleFormPage</name>
    <message>
        <source>Add Species</source>
        <translation>Añadir especie</translation>
    </message>
    <message>
        <source>Remove the Species</source>
        <translation>Quitar la especie</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Añadir regla</translation>
    </message>
    <message>
        <source>Remove the Rule</source>
        <translation>Quitar la regla</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especies</translation>
    </message>
    <message>
        <source>Rules for &quot;%1&quot;: the first that holds decides</source>
        <translation>Reglas de «%1»: decide la primera que se cumple</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Drag an underlined number sideways, or press Alt+Up or Alt+Down.</source>
        <translation>Arrastra un número subrayado hacia los lados, o pulsa Alt+Arriba o Alt+Abajo.</translation>
    </message>
</context>
<context>
    <name>meadow::RuleFrequencyPane</name>
    <message>
        <source>Rules, and how often each fires</source>
        <translation>Las reglas y cuántas veces se aplica cada una</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>How often each rule fires up to cycle %L1. Pick one to go to its next case.</source>
        <translation>Cuántas veces se aplica cada regla hasta el ciclo %L1. Elige una para ir a su siguiente caso.</translation>
    </message>
</context>
<context>
    <name>meadow::RuleLinter</name>
    <message>
        <source>Warning: this rule can fire with nothing to attack, which would stop the run. Have it count its prey.</source>
        <translation>Advertencia: esta regla puede aplicarse sin que haya a quién atacar, lo que detendría la ejecución. Haz que cuente sus presas.</translation>
    </message>
    <message>
        <source>Warning: this rule can fire with no empty square, which would stop the run. Put a rule for #empty&lt;1 before it.</source>
        <translation>Advertencia: esta regla puede aplicarse sin casillas vacías, lo que detendría la ejecución. Pon antes una regla para #empty&lt;1.</translation>
    </message>
    <message>
        <source>Warning: this rule can never fire. It never holds, or an earlier rule always comes first.</source>
        <translation>Advertencia: esta regla nunca puede aplicarse. No se cumple nunca, o siempre decide una regla anterior.</translation>
    </message>
    <message>
        <source>Warning: this species can never appear. This world starts without it, and no rule can create it. Paint it into the world.</source>
        <translation>Advertencia: esta especie nunca puede aparecer. Este mundo empieza sin ella y ninguna regla puede crearla. Píntala en el mundo.</translation>
    </message>
    <message>
        <source>Warning: this species can never appear. Its share is 0, and no rule can create it. Give it a share, or paint it.</source>
        <translation>Advertencia: esta especie nunca puede aparecer. Su fracción es 0 y ninguna regla puede crearla. Dale una fracción o píntala.</translation>
    </message>
</context>
<context>
    <name>meadow::RuleOccurrenceFinder</name>
    <message>
        <source>This rule fired neither in this run nor in any of the small random worlds that were tried. You can paint a case for it.</source>
        <translation>Esta regla no se aplicó ni en esta ejecución ni en los pequeños mundos aleatorios que se probaron. Puedes pintar un caso para ella.</translation>
    </message>
</context>
<context>
    <name>meadow::RuleOverview</name>
    <message>
        <source>Energy: %1.</source>
        <translation>Energía: %1.</translation>
    </message>
    <message>
        <source>The first rule that applies decides.</source>
        <translation>Decide la primera regla que se cumple.</translation>
    </message>
    <message>
        <source>Always:</source>
        <translation>Siempre:</translation>
    </message>
    <message>
        <source>Otherwise:</source>
        <translation>Si no:</translation>
    </message>
    <message>
        <source>If %1:</source>
        <extracomment>%1 is a clause such as &quot;there is no grass nearby&quot;. The rule&apos;s result follows.</extracomment>
        <translation>Si %1:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more rule(s) not shown.</source>
        <translation>
            <numerusform>Hay %Ln regla más que no se muestra.</numerusform>
            <numerusform>Hay %Ln reglas más que no se muestran.</numerusform>
        </translation>
    </message>
    <message>
        <source>moving costs %1</source>
        <translation>moverse cuesta %1</translation>
    </message>
    <message>
        <source>moving adds %1</source>
        <translation>moverse suma %1</translation>
    </message>
    <message>
        <source>staying costs %1</source>
        <translation>quedarse cuesta %1</translation>
    </message>
    <message>
        <source>staying adds %1</source>
        <translation>quedarse suma %1</translation>
    </message>
    <message>
        <source>a child takes %1%</source>
        <extracomment>An item in a list of effects on energy.</extracomment>
        <translation>una cría se lleva el %1 %</translation>
    </message>
    <message>
        <source>eating adds the prey&apos;s energy</source>
        <translation>comer suma la energía de la presa</translation>
    </message>
    <message>
        <source>eating adds %1% of the prey&apos;s energy</source>
        <translation>comer suma el %1 % de la energía de la presa</translation>
    </message>
    <message>
        <source>the minimum is %1</source>
        <translation>el mínimo es %1</translation>
    </message>
    <message>
        <source>the maximum is %1</source>
        <translation>el máximo es %1</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Separates the clauses of a list.</extracomment>
        <translation>; </translation>
    </message>
</context>
<context>
    <name>meadow::RuleOverviewView</name>
    <message>
        <source>Rule Overview</source>
        <translation>Resumen de las reglas</translation>
    </message>
</context>
<context>
    <name>meadow::RuleOverviewWindow</name>
    <message>
        <source>Rule Overview</source>
        <translation>Resumen de las reglas</translation>
    </message>
</context>
<context>
    <name>meadow::RuleSet</name>
    <message>
        <source>Changed rules: %1</source>
        <translation>Reglas modificadas: %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A creature&apos;s type name and id: &quot;plip 12&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A cell type name and its age or energy: &quot;Fox, age 2&quot;.</extracomment>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>meadow::RuleSetSerializer</name>
    <message>
        <source>The %1 is written in C++ with no list of rules, so it cannot be written down.</source>
        <translation>El %1 está programado en C++ sin lista de reglas, así que no se puede poner por escrito.</translation>
    </message>
</context>
<context>
    <name>meadow::RuleTableModel</name>
    <message>
        <source>If</source>
        <translation>Si</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Entonces</translation>
    </message>
    <message>
        <source>In plain words (optional)</source>
        <translation>En palabras (opcional)</translation>
    </message>
    <message>
        <source>%1  (%2)</source>
        <extracomment>An outcome in the handout&apos;s notation, and in words: &quot;X (new: fox)&quot;.</extracomment>
        <translation>%1  (%2)</translation>
    </message>
</context>
<context>
    <name>meadow::RunConfig</name>
    <message>
        <source>The seed</source>
        <translation>La semilla</translation>
    </message>
</context>
<context>
    <name>meadow::RunConfigToolBar</name>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>New Random S&amp;eed</source>
        <translation>N&amp;ueva semilla aleatoria</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Ciclos</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Your own world</source>
        <translation>Tu propio mundo</translation>
    </message>
    <message>
        <source>Random world</source>
        <translation>Mundo aleatorio</translation>
    </message>
    <message>
        <source>Random world…</source>
        <translation>Mundo aleatorio…</translation>
    </message>
</context>
<context>
    <name>meadow::RunParameters</name>
    <message>
        <source>A run is three numbers: its size, its cycles and its seed; not &quot;%1&quot;.</source>
        <translation>Una ejecución son tres números: su tamaño, sus ciclos y su semilla; no &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The size</source>
        <translation>El tamaño</translation>
    </message>
    <message>
        <source>The number of cycles</source>
        <translation>El número de ciclos</translation>
    </message>
</context>
<context>
    <name>meadow::ScoreResult</name>
    <message>
        <source>The last grid is wrong, and with no single step to judge, the mistake cannot be charged to a rule.</source>
        <translation>La última cuadrícula es incorrecta y, sin un paso aislado que evaluar, el error no se puede atribuir a una regla.</translation>
    </message>
</context>
<context>
    <name>meadow::SpaceCellNormalizer</name>
    <message>
        <source>The output has a space where the handout has &quot;%1&quot;.</source>
        <translation>La salida tiene un espacio donde el enunciado tiene «%1».</translation>
    </message>
</context>
<context>
    <name>meadow::SpellingSuggestion</name>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>¿Quisiste decir «%1»?</translation>
    </message>
    <message>
        <source>The choices are: %1</source>
        <translation>Las opciones son: %1</translation>
    </message>
</context>
<context>
    <name>meadow::StateTable</name>
    <message>
        <source>These rules tell too many ages apart: all species together can have at most %1 states, one for each age.</source>
        <translation>Estas reglas distinguen demasiadas edades: entre todas las especies puede haber como máximo %1 estados, uno por edad.</translation>
    </message>
</context>
<context>
    <name>meadow::StreamingCompare</name>
    <message>
        <source>All of this long output was checked, but only its first cycles are kept to be shown.</source>
        <translation>Esta salida larga se comprobó entera, pero solo se conservan sus primeros ciclos para mostrarlos.</translation>
    </message>
</context>
<context>
    <name>meadow::StringUtils</name>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 debe ser un número entero entre %2 y %3, no «%4».</translation>
    </message>
</context>
<context>
    <name>meadow::StudentProgram</name>
    <message>
        <source>The sandbox failed: %1</source>
        <translation>Falló el entorno aislado: %1</translation>
    </message>
    <message>
        <source>the trace</source>
        <translation>la traza</translation>
    </message>
    <message>
        <source>The program is built in a copy of %1, which is larger than the limit of %2 MB. Move it to a folder of its own.</source>
        <translation>El programa se compila en una copia de %1, que supera el límite de %2 MB. Muévelo a una carpeta propia.</translation>
    </message>
    <message>
        <source>The program could not be run on this machine: %1.</source>
        <translation>No se pudo ejecutar el programa en esta máquina: %1.</translation>
    </message>
    <message>
        <source>The program could not be run, because the temporary directory %1 is full.</source>
        <translation>No se pudo ejecutar el programa, porque el directorio temporal %1 está lleno.</translation>
    </message>
    <message>
        <source>The class path entry &quot;%1&quot; does not exist.</source>
        <translation>La entrada «%1» de la ruta de clases no existe.</translation>
    </message>
    <message>
        <source>the step from cycle %1 of size %2 and seed %3</source>
        <translation>el paso desde el ciclo %1 con tamaño %2 y semilla %3</translation>
    </message>
    <message>
        <source>There is no Java file directly in %1. Choose the folder that holds the sources, or name them in the build command, as in &quot;javac -d . src/*.java&quot;.</source>
        <translation>No hay ningún archivo Java directamente en %1. Elige la carpeta que contiene el código fuente, o nómbralo en la orden de compilación, como en &quot;javac -d . src/*.java&quot;.</translation>
    </message>
</context>
<context>
    <name>meadow::SubmissionExtractor</name>
    <message>
        <source>%1 lies within more than the limit of %2 archives.</source>
        <translation>%1 está anidado más allá del límite de %2 archivos comprimidos.</translation>
    </message>
    <message>
        <source>%1 holds a link or a picture, which Meadow does not read.</source>
        <translation>%1 contiene un enlace o una imagen, que Meadow no lee.</translation>
    </message>
</context>
<context>
    <name>meadow::SubmissionFiles</name>
    <message>
        <source>%1 and %2 differ. Keep the one that counts, and grade again.</source>
        <translation>%1 y %2 son distintos. Conserva el que cuenta y vuelve a calificar.</translation>
    </message>
</context>
<context>
    <name>meadow::SubmissionLoader</name>
    <message>
        <source>There is no folder or zip &quot;%1&quot; that can be read.</source>
        <translation>No hay ninguna carpeta ni zip «%1» que se pueda leer.</translation>
    </message>
    <message>
        <source>%1 could not be unpacked: %2.</source>
        <translation>No se pudo descomprimir %1: %2.</translation>
    </message>
    <message>
        <source>There is no submission in &quot;%1&quot;.</source>
        <translation>No hay ninguna entrega en «%1».</translation>
    </message>
    <message>
        <source>%1 is a link, which Meadow does not follow.</source>
        <translation>%1 es un enlace, y Meadow no lo sigue.</translation>
    </message>
    <message>
        <source>The download has no folder %1.</source>
        <translation>La descarga no tiene la carpeta %1.</translation>
    </message>
    <message>
        <source>These folders were read as sections, with a student for each entry in them: %1. Check the students&apos; names.</source>
        <translation>Estas carpetas se leyeron como grupos de clase, con un estudiante por cada entrada: %1. Comprueba los nombres de los estudiantes.</translation>
    </message>
    <message>
        <source>These folders were read as one student each: %1. If they are sections, rename them as in &quot;Section 1&quot;, and grade again.</source>
        <translation>Cada una de estas carpetas se leyó como un estudiante: %1. Si son grupos de clase, renómbralas como en &quot;Section 1&quot; y vuelve a calificar.</translation>
    </message>
    <message>
        <source>Names that differ only in a final digit were read as different students: %1. If they are one student&apos;s files, give each student a folder.</source>
        <translation>Los nombres que solo difieren en un dígito final se leyeron como estudiantes distintos: %1. Si son archivos de un mismo estudiante, da a cada estudiante una carpeta.</translation>
    </message>
    <message>
        <source>There are only hidden files, which are not read: %1.</source>
        <translation>Solo hay archivos ocultos, que no se leen: %1.</translation>
    </message>
</context>
<context>
    <name>meadow::SubmissionRunner</name>
    <message>
        <source>There is no folder &quot;%1&quot;.</source>
        <translation>No existe la carpeta «%1».</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; is not to be found in the sandbox. If it is installed outside /usr, name its folder among the tools.</source>
        <translation>El programa «%1» no se encuentra en el entorno aislado. Si está instalado fuera de /usr, indica su carpeta en las herramientas.</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; is not installed.</source>
        <translation>El programa «%1» no está instalado.</translation>
    </message>
    <message>
        <source>There is no Java source to run among these files: %1.</source>
        <translation>No hay código Java que ejecutar entre estos archivos: %1.</translation>
    </message>
    <message>
        <source>The command needs %1, which is not among these files: %2.</source>
        <translation>El comando necesita %1, que no está entre estos archivos: %2.</translation>
    </message>
    <message>
        <source>The creatures compile only with the student&apos;s own copy of huglife/, so that one was used.</source>
        <translation>Las criaturas solo compilan con la copia de huglife/ del estudiante, así que se usó esa.</translation>
    </message>
</context>
<context>
    <name>meadow::SweepAxisEditor</name>
    <message>
        <source>from:to:step</source>
        <translation>desde:hasta:paso</translation>
    </message>
    <message>
        <source>A range such as 3:8, a range with its step such as 0:1:0.1, or a list such as 10,20,40.</source>
        <translation>Un rango como 3:8, un rango con su paso como 0:1:0.1 o una lista como 10,20,40.</translation>
    </message>
</context>
<context>
    <name>meadow::SweepCharts</name>
    <message>
        <source>Cycle</source>
        <translation>Ciclo</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Percent of the runs</source>
        <translation>% de ejecuciones</translation>
    </message>
</context>
<context>
    <name>meadow::SweepExportDialog</name>
    <message>
        <source>Export the Experiment</source>
        <translation>Exportar el experimento</translation>
    </message>
    <message>
        <source>How often each species dies out</source>
        <translation>Con qué frecuencia se extingue cada especie</translation>
    </message>
    <message>
        <source>How each run ends</source>
        <translation>Cómo termina cada ejecución</translation>
    </message>
    <message>
        <source>The median and the quartiles over time</source>
        <translation>La mediana y los cuartiles a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Every population of every run</source>
        <translation>Todas las poblaciones de cada ejecución</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabla</translation>
    </message>
    <message>
        <source>The heat map of each species</source>
        <translation>El mapa de calor de cada especie</translation>
    </message>
</context>
<context>
    <name>meadow::SweepParameter</name>
    <message>
        <source>The size of the world</source>
        <translation>El tamaño del mundo</translation>
    </message>
    <message>
        <source>The size</source>
        <translation>El tamaño</translation>
    </message>
    <message>
        <source>%1 cannot be %2. %3</source>
        <translation>%1 no puede ser %2. %3</translation>
    </message>
    <message>
        <source>The values are a range such as 3:8 or 0:1:0.1, or a list such as 10,20,40; not &quot;%1&quot;.</source>
        <translation>Los valores son un rango como 3:8 o 0:1:0.1, o una lista como 10,20,40; no «%1».</translation>
    </message>
    <message>
        <source>An experiment can have at most %L1 values.</source>
        <translation>Un experimento puede tener como máximo %L1 valores.</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>Tamaño %1</translation>
    </message>
    <message>
        <source>%1 cannot be %2 while %3 is %4. %5</source>
        <translation>%1 no puede ser %2 cuando %3 es %4. %5</translation>
    </message>
</context>
<context>
    <name>meadow::SweepResults</name>
    <message>
        <source>This experiment would keep more than the limit of %L1 populations. Take fewer seeds, values or cycles.</source>
        <translation>Este experimento superaría el límite de %L1 poblaciones guardadas. Usa menos semillas, valores o ciclos.</translation>
    </message>
    <message>
        <source>The run with the seed %1 cannot go on. %2</source>
        <translation>La ejecución con la semilla %1 no puede continuar. %2</translation>
    </message>
    <message>
        <source>An experiment can vary at most two parameters.</source>
        <translation>Un experimento puede variar como máximo dos parámetros.</translation>
    </message>
    <message>
        <source>Both parameters are %1. Choose two different ones.</source>
        <translation>Los dos parámetros son %1. Elige dos distintos.</translation>
    </message>
    <message>
        <source>This experiment has %L1 pairs of values, and the limit is %L2.</source>
        <translation>Este experimento tiene %L1 pares de valores, y el límite es %L2.</translation>
    </message>
</context>
<context>
    <name>meadow::SweepResultsPane</name>
    <message>
        <source>The value that is shown</source>
        <translation>El valor que se muestra</translation>
    </message>
    <message>
        <source>The median population, and the middle half of the runs. A click opens the nearest run.</source>
        <translation>La mediana de la población y la mitad central de las ejecuciones. Un clic abre la más cercana.</translation>
    </message>
    <message>
        <source>How each run ends. A click opens it.</source>
        <translation>Cómo termina cada ejecución. Un clic la abre.</translation>
    </message>
    <message>
        <source>%1, from a given world of size %2</source>
        <translation>%1, a partir de un mundo dado de tamaño %2</translation>
    </message>
    <message>
        <source>%1, from random worlds of size %2</source>
        <translation>%1, a partir de mundos aleatorios de tamaño %2</translation>
    </message>
    <message numerus="yes">
        <source>The results of %Ln seed(s): %1</source>
        <extracomment>%1 is a configuration summary, such as &quot;HugLife, from random worlds of size 30&quot;.</extracomment>
        <translation>
            <numerusform>Resultados de %Ln semilla: %1</numerusform>
            <numerusform>Resultados de %Ln semillas: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, from a given world at various sizes</source>
        <translation>%1, a partir de un mundo dado con varios tamaños</translation>
    </message>
    <message>
        <source>%1, from random worlds of various sizes</source>
        <translation>%1, a partir de mundos aleatorios de varios tamaños</translation>
    </message>
    <message>
        <source>%1, from a given world at sizes %2 to %3</source>
        <translation>%1, a partir de un mundo dado con tamaños de %2 a %3</translation>
    </message>
    <message>
        <source>%1, from random worlds of sizes %2 to %3</source>
        <translation>%1, a partir de mundos aleatorios con tamaños de %2 a %3</translation>
    </message>
    <message>
        <source>The median population, and the middle half of the runs</source>
        <translation>La mediana de la población y la mitad central de las ejecuciones</translation>
    </message>
    <message>
        <source>Populations</source>
        <translation>Poblaciones</translation>
    </message>
</context>
<context>
    <name>meadow::SweepRunsModel</name>
    <message>
        <source>gone at %L1</source>
        <translation>extinción en %L1</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
</context>
<context>
    <name>meadow::TeachController</name>
    <message>
        <source>Find an Example</source>
        <translation>Buscar un ejemplo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>That rule never fired in your run, so this is the smallest world that was found to show it. Undo takes you back.</source>
        <translation>Esa regla nunca se aplicó en tu ejecución, así que este es el mundo más pequeño encontrado que la muestra. Para volver, usa Deshacer.</translation>
    </message>
</context>
<context>
    <name>meadow::TemporaryDirectory</name>
    <message>
        <source>No temporary folder could be made in %1: %2.</source>
        <translation>No se pudo crear una carpeta temporal en %1: %2.</translation>
    </message>
</context>
<context>
    <name>meadow::TerminalText</name>
    <message>
        <source>Your program printed an exception that it caught, and went on: %1</source>
        <translation>Tu programa imprimió una excepción que capturó, y continuó: %1</translation>
    </message>
</context>
<context>
    <name>meadow::TextExportDialog</name>
    <message>
        <source>Export as Text</source>
        <translation>Exportar como texto</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>Preparando la vista previa…</translation>
    </message>
    <message>
        <source>The preview shows only the beginning.</source>
        <translation>La vista previa solo muestra el principio.</translation>
    </message>
</context>
<context>
    <name>meadow::TextFindingReporter</name>
    <message>
        <source>%1: The world is not known, so the first grid was taken as given.</source>
        <translation>%1: No se conoce el mundo, así que se dio por buena la primera cuadrícula.</translation>
    </message>
    <message>
        <source>%1: The run is not known, so the start and the number of cycles were not checked.</source>
        <translation>%1: no se conoce la ejecución, así que no se comprobaron ni el inicio ni el número de ciclos.</translation>
    </message>
</context>
<context>
    <name>meadow::Theme</name>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Según el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
</context>
<context>
    <name>meadow::TicExampleMessages</name>
    <message>
        <source>This is up to chance.</source>
        <translation>Esto depende del azar.</translation>
    </message>
    <message>
        <source>This holds %L1% of the time.</source>
        <translation>Esto se cumple el %L1% de las veces.</translation>
    </message>
    <message>
        <source>Line %1: in cycle %2, your %3 at (%4,%5) chose %6</source>
        <translation>Línea %1: en el ciclo %2, tu %3 de (%4,%5) eligió %6</translation>
    </message>
    <message>
        <source>Its energy was %1 before choosing, %2 after choosing, and %3 after acting.</source>
        <translation>Su energía era %1 antes de elegir, %2 después de elegir y %3 después de actuar.</translation>
    </message>
    <message>
        <source>Its prey had %1.</source>
        <translation>Su presa tenía %1.</translation>
    </message>
    <message>
        <source>Its child got %1.</source>
        <translation>Su cría recibió %1.</translation>
    </message>
    <message>
        <source>A new %1</source>
        <translation>Un %1 nuevo</translation>
    </message>
    <message>
        <source>Your %1 carried out %2</source>
        <translation>Tu %1 ejecutó %2</translation>
    </message>
    <message>
        <source>Your %1 chose %2</source>
        <translation>Tu %1 eligió %2</translation>
    </message>
    <message>
        <source>Its energy was %1.</source>
        <translation>Su energía era %1.</translation>
    </message>
    <message>
        <source>Its energy was %1 before choosing, and %2 after choosing.</source>
        <translation>Su energía era %1 antes de elegir y %2 después de elegir.</translation>
    </message>
    <message>
        <source>Its energy was %1 before acting, and %2 after acting.</source>
        <translation>Su energía era %1 antes de actuar y %2 después de actuar.</translation>
    </message>
    <message>
        <source>Your %1 when the call failed</source>
        <translation>Tu %1 cuando falló la llamada</translation>
    </message>
    <message>
        <source>It saw &quot;%1&quot; at the top, &quot;%2&quot; at the bottom, &quot;%3&quot; on the left and &quot;%4&quot; on the right.</source>
        <translation>Veía «%1» arriba, «%2» abajo, «%3» a la izquierda y «%4» a la derecha.</translation>
    </message>
    <message>
        <source>The rules say:</source>
        <translation>Las reglas dicen:</translation>
    </message>
    <message>
        <source>Its energy should become %1.</source>
        <translation>Su energía debería pasar a %1.</translation>
    </message>
    <message>
        <source>Its energy should stay %1.</source>
        <translation>Su energía debería seguir en %1.</translation>
    </message>
    <message>
        <source>Its energy should become %1, held to the limit of %2.</source>
        <translation>Su energía debería pasar a %1, ajustada al límite de %2.</translation>
    </message>
    <message>
        <source>Meadow called this method directly, so the creature made no choice.</source>
        <translation>Meadow llamó directamente a este método, así que la criatura no eligió nada.</translation>
    </message>
</context>
<context>
    <name>meadow::TicExplainer</name>
    <message>
        <source>Tic %L1: it is the turn of %2 at %3.</source>
        <translation>Tic %L1: es el turno del %2 en %3.</translation>
    </message>
    <message>
        <source>It saw</source>
        <translation>Lo que vio</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>It eats %1 at %2, whose energy was %3.</source>
        <translation>Se come al %1 de %2, cuya energía era %3.</translation>
    </message>
    <message>
        <source>Its child is %1 at %2, with energy %3.</source>
        <translation>Su cría es el %1, en %2, con energía %3.</translation>
    </message>
    <message>
        <source>Its energy stays %1.</source>
        <translation>Su energía sigue en %1.</translation>
    </message>
    <message>
        <source>Energy: %1, which is held to the limit of %2.</source>
        <translation>Energía: %1, que se ajusta al límite de %2.</translation>
    </message>
    <message>
        <source>Energy: %1. That is below 0, so it will starve at its next turn.</source>
        <translation>Energía: %1. Es menos que 0, así que morirá de hambre en su próximo turno.</translation>
    </message>
    <message>
        <source>Energy: %1.</source>
        <translation>Energía: %1.</translation>
    </message>
    <message>
        <source>It was eaten at %1 by %2.</source>
        <translation>Fue devorado en %1 por el %2.</translation>
    </message>
    <message>
        <source>It was born at %1 to %2.</source>
        <translation>Nació del %2 en %1.</translation>
    </message>
    <message>
        <source>It moved to %1.</source>
        <translation>Se movió a %1.</translation>
    </message>
    <message>
        <source>It gave birth to %1 at %2.</source>
        <translation>Engendró al %1 en %2.</translation>
    </message>
    <message>
        <source>It ate %1 at %2.</source>
        <translation>Se comió al %1 en %2.</translation>
    </message>
    <message>
        <source>It stayed at %1.</source>
        <translation>Se quedó en %1.</translation>
    </message>
    <message>
        <source>It starved at %1.</source>
        <translation>Murió de hambre en %1.</translation>
    </message>
    <message>
        <source>It died at %1.</source>
        <translation>Murió en %1.</translation>
    </message>
    <message>
        <source>Its only choice is %1, which it takes with no draw.</source>
        <translation>Su única opción es %1, y la toma sin sorteo.</translation>
    </message>
    <message>
        <source>It can choose %1, and takes the first with no draw.</source>
        <translation>Puede elegir %1, y toma la primera opción sin sorteo.</translation>
    </message>
    <message>
        <source>It can choose %1. The draw nextInt(%2) gives %3, which picks %4.</source>
        <translation>Puede elegir %1. El sorteo nextInt(%2) da %3, que corresponde a %4.</translation>
    </message>
    <message>
        <source>It can only choose %1, but still calls nextInt(1).</source>
        <translation>Solo puede elegir %1, pero aun así llama a nextInt(1).</translation>
    </message>
    <message>
        <source>Its colour drifts: red goes from %2 to %3, a random step of at most %1.</source>
        <translation>Su color varía: el rojo pasa de %2 a %3, un paso aleatorio de %1 como máximo.</translation>
    </message>
</context>
<context>
    <name>meadow::TomlNode</name>
    <message>
        <source>A date or a time has no use here.</source>
        <translation>Aquí no sirve una fecha ni una hora.</translation>
    </message>
    <message>
        <source>This key has too many dots.</source>
        <translation>Esta clave tiene demasiados puntos.</translation>
    </message>
    <message>
        <source>This is not valid TOML. %1.</source>
        <translation>Esto no es TOML válido. %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>«%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing here.</source>
        <translation>Aquí falta «%1».</translation>
    </message>
    <message>
        <source>A table is expected here, with the keys: %1</source>
        <translation>Aquí se espera una tabla, con las claves: %1</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not known here. %2</source>
        <translation>La clave «%1» no se reconoce aquí. %2</translation>
    </message>
    <message>
        <source>a newer Meadow</source>
        <translation>un Meadow más reciente</translation>
    </message>
    <message>
        <source>This file was written by %1 in format %2, and Meadow %3 reads only up to format %4. Please update Meadow.</source>
        <translation>Este archivo se escribió con %1 en el formato %2, y Meadow %3 solo lee hasta el formato %4. Actualiza Meadow.</translation>
    </message>
    <message>
        <source>A plain value is expected here, not a table.</source>
        <translation>Aquí se espera un valor simple, no una tabla.</translation>
    </message>
    <message>
        <source>This</source>
        <translation>Esto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of tables, as [[%1]] makes it.</source>
        <translation>«%1» debe ser una lista de tablas, como la que crea [[%1]].</translation>
    </message>
</context>
<context>
    <name>meadow::TraceAnalyzer</name>
    <message>
        <source>This is a transcript. HugLife is checked from traces, which &quot;meadow-cli tracer&quot; helps to make.</source>
        <translation>Esto es una transcripción. HugLife se comprueba con trazas, que «meadow-cli tracer» ayuda a crear.</translation>
    </message>
</context>
<context>
    <name>meadow::TraceReader</name>
    <message>
        <source>Text that is no tic was passed over: &quot;%1&quot;</source>
        <translation>Se omitió texto que no es un tic: «%1»</translation>
    </message>
</context>
<context>
    <name>meadow::TraceScorer</name>
    <message>
        <source>A %1&apos;s energy follows its actions.</source>
        <translation>La energía de un %1 corresponde a sus acciones.</translation>
    </message>
    <message>
        <source>A %1 shares its energy with a new child.</source>
        <translation>Un %1 reparte su energía con una cría nueva.</translation>
    </message>
    <message>
        <source>A %1 has the right colour.</source>
        <translation>Un %1 tiene el color correcto.</translation>
    </message>
    <message>
        <source>A %1 has the right name.</source>
        <translation>Un %1 tiene el nombre correcto.</translation>
    </message>
    <message>
        <source>A %1&apos;s energy changes wrongly.</source>
        <translation>La energía de un %1 cambia de forma incorrecta.</translation>
    </message>
    <message>
        <source>a %1&apos;s energy</source>
        <translation>la energía de un %1</translation>
    </message>
    <message>
        <source>A %1 replicates wrongly.</source>
        <translation>Un %1 se replica de forma incorrecta.</translation>
    </message>
    <message>
        <source>how a %1 replicates</source>
        <translation>cómo se replica un %1</translation>
    </message>
    <message>
        <source>A %1 has the wrong colour.</source>
        <translation>Un %1 tiene un color incorrecto.</translation>
    </message>
    <message>
        <source>a %1&apos;s colour</source>
        <translation>el color de un %1</translation>
    </message>
    <message>
        <source>A %1 has the wrong name.</source>
        <translation>Un %1 tiene un nombre incorrecto.</translation>
    </message>
    <message>
        <source>a %1&apos;s name</source>
        <translation>el nombre de un %1</translation>
    </message>
</context>
<context>
    <name>meadow::TraceValidator</name>
    <message numerus="yes">
        <source>A creature bears the name of another kind, so the choice in %Ln tic(s) could not be judged.</source>
        <translation>
            <numerusform>Una criatura lleva el nombre de otra especie, así que no se pudo evaluar la elección en %Ln tic.</numerusform>
            <numerusform>Una criatura lleva el nombre de otra especie, así que no se pudo evaluar la elección en %Ln tics.</numerusform>
        </translation>
    </message>
    <message>
        <source>No %1 acts in this trace, so that class was not checked at all.</source>
        <translation>Ningún %1 actúa en esta traza, así que esa clase quedó sin comprobar.</translation>
    </message>
    <message>
        <source>Your chooseAction is slow, so it was called less often than planned, and a small bias may go unnoticed.</source>
        <translation>Tu chooseAction es lento, así que se llamó menos veces de lo previsto y un sesgo pequeño puede pasar inadvertido.</translation>
    </message>
</context>
<context>
    <name>meadow::TracerExportMessages</name>
    <message>
        <source>To check your Plip and your Clorus:

1. Put Tracer.java and crowded.world into the lab&apos;s huglife folder. Change nothing else.
2. In the folder above it, which holds huglife and creatures, run:
       %1
       %2
3. Open huglife.trace in Meadow&apos;s Compare window, or run:
       %3
</source>
        <translation>Para comprobar tu Plip y tu Clorus:

1. Pon Tracer.java y crowded.world en la carpeta huglife del laboratorio. No cambies nada más.
2. En la carpeta superior, que contiene huglife y creatures, ejecuta:
       %1
       %2
3. Abre huglife.trace en la ventana Comparar de Meadow, o ejecuta:
       %3
</translation>
    </message>
    <message>
        <source>%1 exists already, with other contents. Move it away first.</source>
        <translation>%1 ya existe, con otro contenido. Muévelo antes a otro lugar.</translation>
    </message>
</context>
<context>
    <name>meadow::TranscriptBuilder</name>
    <message>
        <source>&quot;%1&quot; stands for nothing in these rules.</source>
        <translation>«%1» no representa nada en estas reglas.</translation>
    </message>
    <message>
        <source>a grid</source>
        <translation>una cuadrícula</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n square(s), but the others have %1.</source>
        <translation>
            <numerusform>Esta fila tiene %n casilla, pero las demás tienen %1.</numerusform>
            <numerusform>Esta fila tiene %n casillas, pero las demás tienen %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This grid has %n row(s), but it is %1 wide.</source>
        <translation>
            <numerusform>Esta cuadrícula tiene %n fila, pero %1 de ancho.</numerusform>
            <numerusform>Esta cuadrícula tiene %n filas, pero %1 de ancho.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid above has more rows than it is wide.</source>
        <translation>La cuadrícula de arriba tiene más filas que columnas.</translation>
    </message>
    <message>
        <source>The cycles start over here. Give each run a file of its own.</source>
        <translation>Aquí los ciclos vuelven a empezar. Pon cada ejecución en su propio archivo.</translation>
    </message>
    <message>
        <source>Cycle %1 follows cycle %2, so the steps between them cannot be checked.</source>
        <translation>El ciclo %1 sigue al ciclo %2, así que no se pueden comprobar los pasos intermedios.</translation>
    </message>
    <message>
        <source>Text after the last cycle was passed over.</source>
        <translation>Se omitió el texto posterior al último ciclo.</translation>
    </message>
    <message>
        <source>Below a header come the rows, with one letter for each square, but here stands &quot;%1&quot;.</source>
        <translation>Bajo un encabezado van las filas, con una letra por casilla, pero aquí pone «%1».</translation>
    </message>
    <message>
        <source>The output stops in the middle of a cycle.</source>
        <translation>La salida se corta en medio de un ciclo.</translation>
    </message>
    <message>
        <source>Text after the last cycle was passed over: &quot;%1&quot;</source>
        <translation>Se omitió el texto posterior al último ciclo: «%1»</translation>
    </message>
</context>
<context>
    <name>meadow::TranscriptDiagnosis</name>
    <message>
        <source>With that one change, the reference reproduces your whole output.</source>
        <translation>Con ese único cambio, la referencia reproduce toda tu salida.</translation>
    </message>
    <message>
        <source>With these changes, the reference reproduces your whole output.</source>
        <translation>Con estos cambios, la referencia reproduce toda tu salida.</translation>
    </message>
    <message>
        <source>Every cell that could be checked is right.</source>
        <translation>Todas las celdas que se pudieron comprobar están bien.</translation>
    </message>
    <message numerus="yes">
        <source>Meadow checked %Ln step(s) of a world of size %1.</source>
        <translation>
            <numerusform>Meadow comprobó %Ln paso de un mundo de tamaño %1.</numerusform>
            <numerusform>Meadow comprobó %Ln pasos de un mundo de tamaño %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Meadow checked %Ln run(s), of sizes %1 to %2, with %L3 steps in all.</source>
        <translation>
            <numerusform>Meadow comprobó %Ln ejecución, de tamaños %1 a %2, con %L3 pasos en total.</numerusform>
            <numerusform>Meadow comprobó %Ln ejecuciones, de tamaños %1 a %2, con %L3 pasos en total.</numerusform>
        </translation>
    </message>
    <message>
        <source>the edges stay empty</source>
        <translation>los bordes quedan vacíos</translation>
    </message>
    <message>
        <source>the seed decides the start</source>
        <translation>la semilla decide el inicio</translation>
    </message>
    <message>
        <source>This diagnosis is not proven. Your output has %L1 root errors; with these changes, %L2 of its %L3 steps are still unexplained.</source>
        <translation>Este diagnóstico no está demostrado. Tu salida tiene %L1 errores de origen; con estos cambios, quedan sin explicar %L2 de sus %L3 pasos.</translation>
    </message>
    <message numerus="yes">
        <source>No simple change to the rules accounts for this output. It has %Ln root error(s).</source>
        <translation>
            <numerusform>Ningún cambio sencillo en las reglas explica esta salida. Tiene %Ln error de origen.</numerusform>
            <numerusform>Ningún cambio sencillo en las reglas explica esta salida. Tiene %Ln errores de origen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::TranscriptReader</name>
    <message>
        <source>These rows have %1 squares, which is more than the limit of %2.</source>
        <translation>Estas filas tienen %1 casillas, más que el límite de %2.</translation>
    </message>
</context>
<context>
    <name>meadow::TranscriptScorer</name>
    <message>
        <source>The seed gives the right start.</source>
        <translation>La semilla da el inicio correcto.</translation>
    </message>
    <message>
        <source>Neighbours, edges and the order of updates are right.</source>
        <translation>Los vecinos, los bordes y el orden de actualización son correctos.</translation>
    </message>
    <message>
        <source>The start is wrong.</source>
        <translation>El inicio es incorrecto.</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>el inicio</translation>
    </message>
    <message>
        <source>There is a mistake in the neighbours, the edges or the order of updates.</source>
        <translation>Hay un error en los vecinos, los bordes o el orden de actualización.</translation>
    </message>
    <message>
        <source>the neighbours, the edges and the order of updates</source>
        <translation>los vecinos, los bordes y el orden de actualización</translation>
    </message>
</context>
<context>
    <name>meadow::Transition</name>
    <message>
        <source>%1 was painted by hand</source>
        <translation>%1 se pintó a mano</translation>
    </message>
    <message>
        <source>Painted: %1. No rule did this.</source>
        <translation>Se pintó: %1. No lo hizo ninguna regla.</translation>
    </message>
    <message>
        <source>Painted: %1. No rule did this. What the rules had made of the square follows.</source>
        <translation>Se pintó: %1. No lo hizo ninguna regla. A continuación, lo que las reglas habían hecho con la casilla.</translation>
    </message>
</context>
<context>
    <name>meadow::UserError</name>
    <message>
        <source>The work was interrupted.</source>
        <translation>Se interrumpió el trabajo.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>No hay memoria suficiente para esto.</translation>
    </message>
    <message>
        <source>Meadow failed with an unexpected error: %1</source>
        <translation>Meadow falló con un error inesperado: %1</translation>
    </message>
    <message>
        <source>Meadow failed with an error of an unknown type.</source>
        <translation>Meadow falló con un error de tipo desconocido.</translation>
    </message>
</context>
<context>
    <name>meadow::VariantChartPane</name>
    <message>
        <source>The rules to compare with</source>
        <translation>Las reglas con las que comparar</translation>
    </message>
    <message>
        <source>the rules before the last change</source>
        <translation>las reglas antes del último cambio</translation>
    </message>
    <message>
        <source>the rules before all changes</source>
        <translation>las reglas antes de todos los cambios</translation>
    </message>
    <message>
        <source>Faint lines and numbers in brackets: the pinned run</source>
        <translation>Líneas tenues y números entre paréntesis: la ejecución fijada</translation>
    </message>
    <message>
        <source>Faint lines and numbers in brackets:</source>
        <translation>Líneas tenues y números entre paréntesis:</translation>
    </message>
    <message>
        <source>After a change, faint lines show the previous rules.</source>
        <translation>Tras un cambio, las líneas tenues muestran las reglas anteriores.</translation>
    </message>
</context>
<context>
    <name>meadow::Walkthrough</name>
    <message>
        <source>Cycle %1 is complete.</source>
        <translation>El ciclo %1 está completo.</translation>
    </message>
    <message numerus="yes">
        <source>Updating in place got %Ln square(s) wrong, framed on the right: each saw neighbours that had changed already.</source>
        <translation>
            <numerusform>Al actualizar in situ salió mal %Ln casilla, enmarcada a la derecha: vio vecinos que ya habían cambiado.</numerusform>
            <numerusform>Al actualizar in situ salieron mal %Ln casillas, enmarcadas a la derecha: cada una vio vecinos que ya habían cambiado.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A cell&apos;s coordinates and content: &quot;(1,2): Fox, age 2&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>In place, this cell happens to count the same.</source>
        <translation>In situ, esta celda cuenta lo mismo por casualidad.</translation>
    </message>
    <message>
        <source>In place, this cell counts %1, which is wrong but happens to give the same.</source>
        <translation>In situ, esta celda cuenta %1, lo cual está mal, pero da lo mismo por casualidad.</translation>
    </message>
    <message>
        <source>In place, this cell goes wrong: it counts %1, and so its result is: %2.</source>
        <translation>In situ, esta celda sale mal: cuenta %1, y por eso su resultado es: %2.</translation>
    </message>
</context>
<context>
    <name>meadow::WalkthroughStyle</name>
    <message>
        <source>Cycle %1: only read</source>
        <translation>Ciclo %1: solo se lee</translation>
    </message>
    <message>
        <source>Cycle %1: only written</source>
        <translation>Ciclo %1: solo se escribe</translation>
    </message>
    <message>
        <source>In place (a mistake)</source>
        <translation>In situ (un error)</translation>
    </message>
    <message>
        <source>Cycle %1</source>
        <translation>Ciclo %1</translation>
    </message>
    <message>
        <source>Cycle %1, before tic %L2</source>
        <translation>Ciclo %1, antes del tic %L2</translation>
    </message>
    <message>
        <source>After it</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Whole Cell</source>
        <translation>Celda entera</translation>
    </message>
    <message>
        <source>Skip Unchanged Cells</source>
        <translation>Saltar las que no cambian</translation>
    </message>
    <message>
        <source>4. Write the result</source>
        <translation>4. Escribe el resultado</translation>
    </message>
    <message>
        <source>Only now does the new grid take the place of the old one.</source>
        <translation>Solo ahora la cuadrícula nueva ocupa el lugar de la anterior.</translation>
    </message>
    <message>
        <source>Whole Turn</source>
        <translation>Turno entero</translation>
    </message>
    <message>
        <source>Skip Those That Stay</source>
        <translation>Saltar las que se quedan</translation>
    </message>
    <message>
        <source>4. Act</source>
        <translation>4. Actúa</translation>
    </message>
    <message>
        <source>Every creature that was in the queue has had its turn.</source>
        <translation>Todas las criaturas que estaban en la cola han tenido su turno.</translation>
    </message>
</context>
<context>
    <name>meadow::WalkthroughWindow</name>
    <message>
        <source>Cell by Cell</source>
        <translation>Celda a celda</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Finish the Cycle</source>
        <translation>Terminar el ciclo</translation>
    </message>
    <message>
        <source>Show the In-Place Mistake</source>
        <translation>Ver el error in situ</translation>
    </message>
    <message>
        <source>1. Look at the neighbours</source>
        <translation>1. Mira los vecinos</translation>
    </message>
    <message>
        <source>2. Count them</source>
        <translation>2. Cuéntalos</translation>
    </message>
    <message>
        <source>3. Try each rule in turn</source>
        <translation>3. Prueba las reglas en orden</translation>
    </message>
</context>
<context>
    <name>meadow::WeightsDialog</name>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>%L1 points</source>
        <translation>%L1 puntos</translation>
    </message>
</context>
<context>
    <name>meadow::Workbench</name>
    <message>
        <source>&amp;Charts</source>
        <translation>Grá&amp;ficos</translation>
    </message>
    <message>
        <source>&amp;Explanation</source>
        <translation>&amp;Explicación</translation>
    </message>
    <message>
        <source>C&amp;hanges</source>
        <translation>&amp;Cambios</translation>
    </message>
    <message>
        <source>&amp;Square&apos;s History</source>
        <translation>&amp;Historial de la casilla</translation>
    </message>
    <message>
        <source>Edit R&amp;ules</source>
        <translation>&amp;Editar reglas</translation>
    </message>
</context>
<context>
    <name>meadow::Worksheet</name>
    <message>
        <source>Nearby: %1.</source>
        <extracomment>%1 is a list such as &quot;2 foxes and 6 empty squares&quot;.</extracomment>
        <translation>Cerca: %1.</translation>
    </message>
    <message>
        <source>The rule applies when %1.</source>
        <extracomment>%1 is a clause such as &quot;a chance of 50% comes up&quot;.</extracomment>
        <translation>La regla se aplica cuando %1.</translation>
    </message>
    <message>
        <source>Earlier rules fail: %1.</source>
        <extracomment>%1 is a list of clauses such as &quot;there are no plips nearby&quot;.</extracomment>
        <translation>Las reglas anteriores no se cumplen: %1.</translation>
    </message>
    <message>
        <source>Question %1, square by square</source>
        <translation>Pregunta %1, casilla por casilla</translation>
    </message>
    <message>
        <source>Each of these is right, since chance decides among them. In one case: %1</source>
        <translation>Todas estas son correctas, pues el azar decide entre ellas. En un caso: %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>Soluciones: %1</translation>
    </message>
    <message>
        <source>%1. Work out the next cycle of this whole world.</source>
        <translation>%1. Calcula el ciclo siguiente de todo este mundo.</translation>
    </message>
    <message>
        <source>For each kind, the first rule that holds decides.</source>
        <translation>Para cada especie decide la primera regla que se cumple.</translation>
    </message>
    <message>
        <source>Variant %1, of the seed %2</source>
        <translation>Variante %1, de la semilla %2</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Reglas: %1</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Si</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Entonces</translation>
    </message>
    <message>
        <source>In shorthand</source>
        <translation>En notación</translation>
    </message>
</context>
<context>
    <name>meadow::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>Hojas de ejercicios</translation>
    </message>
    <message>
        <source>&amp;Variants</source>
        <translation>&amp;Variantes</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Semilla</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papel</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 ya existe. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Print the &amp;rules</source>
        <translation>Imprimir las &amp;reglas</translation>
    </message>
    <message>
        <source>Questions of variant 1</source>
        <translation>Preguntas de la variante 1</translation>
    </message>
    <message>
        <source>Answer key of variant 1</source>
        <translation>Soluciones de la variante 1</translation>
    </message>
    <message numerus="yes">
        <source>Each variant has %n page(s), and its key has %1.</source>
        <translation>
            <numerusform>Cada variante tiene %n página, y sus soluciones, %1.</numerusform>
            <numerusform>Cada variante tiene %n páginas, y sus soluciones, %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The questions cover the rules, and the same seed gives the same ones. The key goes into a second file, whose name ends in &quot;-key.pdf&quot;.</source>
        <translation>Las preguntas cubren las reglas y la misma semilla las repite. Las soluciones van en otro archivo, cuyo nombre termina en «-key.pdf».</translation>
    </message>
</context>
<context>
    <name>meadow::WorksheetPdfExporter</name>
    <message>
        <source>The PDF document could not be started.</source>
        <translation>No se pudo iniciar el documento PDF.</translation>
    </message>
</context>
<context>
    <name>meadow::WorldFile</name>
    <message>
        <source>The pattern has %1 rows and %2 columns, and does not fit a world of size %3.</source>
        <translation>El patrón tiene %1 filas y %2 columnas, y no cabe en un mundo de tamaño %3.</translation>
    </message>
</context>
<context>
    <name>meadow::cli</name>
    <message>
        <source>Runs and explains foxes, rabbits and grass, and HugLife.</source>
        <translation>Ejecuta y explica «Zorros, conejos y pasto» y HugLife.</translation>
    </message>
</context>
<context>
    <name>meadow::cli::CheckCommand</name>
    <message>
        <source>Run your own program on the suite, and say what is wrong with it.</source>
        <translation>Ejecuta tu programa con la batería de pruebas y dice qué tiene mal.</translation>
    </message>
    <message>
        <source>After -- comes your command. It gets SIZE CYCLES SEED as arguments, or at {size}, {cycles} and {seed}.</source>
        <translation>Después de -- va tu comando. Recibe SIZE CYCLES SEED como argumentos, o en {size}, {cycles} y {seed}.</translation>
    </message>
    <message>
        <source>What to run first, as in &quot;javac *.java&quot;.</source>
        <translation>Qué ejecutar antes, como &quot;javac *.java&quot;.</translation>
    </message>
    <message>
        <source>In place of a command: check the creatures of a HugLife lab.</source>
        <translation>En lugar de un comando: comprueba las criaturas de un laboratorio de HugLife.</translation>
    </message>
    <message>
        <source>A run to use in place of the suite. Repeat it for more.</source>
        <translation>Una ejecución que usar en lugar de la batería de pruebas. Repite la opción para añadir más.</translation>
    </message>
    <message>
        <source>Any private text, which gives another suite.</source>
        <translation>Cualquier texto privado, que da otra batería de pruebas.</translation>
    </message>
    <message>
        <source>For each run; 10 by default.</source>
        <translation>Por ejecución; 10 por defecto.</translation>
    </message>
    <message>
        <source>Write Gradescope&apos;s results.json.</source>
        <translation>Escribe el results.json de Gradescope.</translation>
    </message>
    <message>
        <source>For Gradescope: what a criterion, or each rule of a species, counts.</source>
        <translation>Para Gradescope: cuánto vale un criterio, o cada regla de una especie.</translation>
    </message>
    <message>
        <source>Give either a command, as in &quot;meadow-cli check -- java Simulation&quot;, or --lab FOLDER.</source>
        <translation>Indica un comando, como en «meadow-cli check -- java Simulation», o bien --lab FOLDER.</translation>
    </message>
    <message>
        <source>The program&apos;s standard input, with {world}, {cycles} and \n replaced.</source>
        <translation>La entrada estándar del programa, donde se sustituyen {world}, {cycles} y \n.</translation>
    </message>
    <message>
        <source>Java libraries that the program needs.</source>
        <translation>Bibliotecas de Java que necesita el programa.</translation>
    </message>
    <message>
        <source>Keep a trace of the HugLife creatures in this file.</source>
        <translation>Guardar en este archivo una traza de las criaturas de HugLife.</translation>
    </message>
    <message>
        <source>--trace-output goes only with HugLife&apos;s rules.</source>
        <translation>--trace-output solo se puede usar con las reglas de HugLife.</translation>
    </message>
    <message>
        <source>A trace of your creatures in a crowded world is in %1.</source>
        <translation>Hay una traza de tus criaturas en un mundo abarrotado en %1.</translation>
    </message>
    <message>
        <source>--run %1 does not apply: HugLife is checked from a trace, so it takes no runs.</source>
        <translation>--run %1 no se aplica: HugLife se comprueba con una traza, así que no admite ejecuciones.</translation>
    </message>
</context>
<context>
    <name>meadow::cli::CommandLine</name>
    <message>
        <source>Print the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPCIONES</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>COMANDO</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. %2</source>
        <translation>No existe el comando «%1». %2</translation>
    </message>
    <message>
        <source>The option %1 has too few or too many values. Try &quot;%2 --help&quot;.</source>
        <translation>A la opción %1 le faltan o le sobran valores. Prueba «%2 --help».</translation>
    </message>
    <message>
        <source>%1. Try &quot;%2 --help&quot;.</source>
        <translation>%1. Prueba «%2 --help».</translation>
    </message>
    <message>
        <source>The argument &quot;%1&quot; was not expected. Try &quot;%2 --help&quot;.</source>
        <translation>No se esperaba el argumento «%1». Prueba «%2 --help».</translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; must come first.</source>
        <translation>El comando «%1» debe ir primero.</translation>
    </message>
</context>
<context>
    <name>meadow::cli::CompareCommand</name>
    <message>
        <source>Compare one student&apos;s output with the reference, and name the mistake.</source>
        <translation>Compara la salida de un estudiante con la referencia e identifica el error.</translation>
    </message>
    <message>
        <source>Transcripts, or HugLife traces.</source>
        <translation>Transcripciones o trazas de HugLife.</translation>
    </message>
    <message>
        <source>The run that was printed. By default a file&apos;s name tells it.</source>
        <translation>La ejecución que se imprimió. Por defecto, la indica el nombre del archivo.</translation>
    </message>
    <message>
        <source>Name at least one file to compare.</source>
        <translation>Indica al menos un archivo que comparar.</translation>
    </message>
    <message>
        <source>Save the Java file that makes a HugLife trace.</source>
        <translation>Guarda el archivo Java que crea una traza de HugLife.</translation>
    </message>
    <message>
        <source>Where to put it; best the lab&apos;s huglife folder.</source>
        <translation>Dónde ponerlo; lo mejor es la carpeta huglife del laboratorio.</translation>
    </message>
    <message>
        <source>Name the folder to save the tracer in.</source>
        <translation>Indica la carpeta donde guardar el trazador.</translation>
    </message>
    <message>
        <source>The world that the output starts from, in place of a run.</source>
        <translation>El mundo del que parte la salida, en lugar de una ejecución.</translation>
    </message>
    <message>
        <source>How many cycles were run, for an output with only the last grid, or the first and the last.</source>
        <translation>Cuántos ciclos se ejecutaron, para una salida que solo tiene la última cuadrícula, o la primera y la última.</translation>
    </message>
    <message>
        <source>Give either --run, or --world and --cycles.</source>
        <translation>Indica --run, o bien --world y --cycles.</translation>
    </message>
    <message>
        <source>--run is given %1 times. Give it once, or once for each of the %2 files.</source>
        <translation>--run aparece %1 veces. Indícalo una vez, o una vez por cada uno de los %2 archivos.</translation>
    </message>
</context>
<context>
    <name>meadow::cli::GradeCommand</name>
    <message>
        <source>Mark a whole class, and write feedback for each student.</source>
        <translation>Califica a toda una clase y escribe comentarios para cada estudiante.</translation>
    </message>
    <message>
        <source>With a subfolder, a zip or files for each student.</source>
        <translation>Con una subcarpeta, un zip o archivos por estudiante.</translation>
    </message>
    <message>
        <source>Where grades.csv and the pages go.</source>
        <translation>Dónde van grades.csv y las páginas.</translation>
    </message>
    <message>
        <source>A run that was set. Repeat it for more; by default they are the suite.</source>
        <translation>Una ejecución pedida. Repite la opción para añadir más; por defecto, son las de la batería de pruebas.</translation>
    </message>
    <message>
        <source>The private text that the suite was made with.</source>
        <translation>El texto privado con el que se creó la batería de pruebas.</translation>
    </message>
    <message>
        <source>What a criterion, or each rule of a species, counts. The criteria head the last columns of grades.csv.</source>
        <translation>Cuánto vale un criterio, o cada regla de una especie. Los criterios encabezan las últimas columnas de grades.csv.</translation>
    </message>
    <message>
        <source>Builds a submission, in the sandbox&apos;s shell.</source>
        <translation>Compila una entrega, en el shell del entorno aislado.</translation>
    </message>
    <message>
        <source>Runs it there. Without this, only handed-in output is read.</source>
        <translation>La ejecuta allí. Sin esto, solo se lee la salida entregada.</translation>
    </message>
    <message>
        <source>In place of both: run the students&apos; creatures in this HugLife lab.</source>
        <translation>En lugar de ambos: ejecuta las criaturas de los estudiantes en este laboratorio de HugLife.</translation>
    </message>
    <message>
        <source>Files to add to each submission.</source>
        <translation>Archivos que añadir a cada entrega.</translation>
    </message>
    <message>
        <source>A folder outside /usr that the sandbox may read, such as a JDK.</source>
        <translation>Una carpeta fuera de /usr que el entorno aislado puede leer, como un JDK.</translation>
    </message>
    <message>
        <source>For each run; 10 by default.</source>
        <translation>Por ejecución; 10 por defecto.</translation>
    </message>
    <message>
        <source>For each program; 1024 by default.</source>
        <translation>Por programa; 1024 por defecto.</translation>
    </message>
    <message>
        <source>Run students&apos; programs with all your own rights.</source>
        <translation>Ejecuta los programas de los estudiantes con todos tus permisos.</translation>
    </message>
    <message>
        <source>The marks are in %1.</source>
        <translation>Las calificaciones están en %1.</translation>
    </message>
    <message>
        <source>This command needs the submissions and a folder for the results, as in &quot;meadow-cli grade class.zip --out marks&quot;.</source>
        <translation>Este comando necesita las entregas y una carpeta para los resultados, como en «meadow-cli grade class.zip --out marks».</translation>
    </message>
    <message>
        <source>Give either --lab or --command.</source>
        <translation>Usa --lab o --command, pero no ambos.</translation>
    </message>
    <message>
        <source>Java libraries that the programs need.</source>
        <translation>Bibliotecas de Java que necesitan los programas.</translation>
    </message>
    <message>
        <source>To run them, add --lab FOLDER, with your copy of the lab.</source>
        <translation>Para ejecutarlos, añade --lab CARPETA, con tu copia del laboratorio.</translation>
    </message>
    <message>
        <source>To run them, add: --build &quot;javac *.java&quot; --command &quot;java Simulation&quot;</source>
        <translation>Para ejecutarlos, añade: --build &quot;javac *.java&quot; --command &quot;java Simulation&quot;</translation>
    </message>
</context>
<context>
    <name>meadow::cli::HugCommand</name>
    <message>
        <source>Run HugLife.</source>
        <translation>Ejecuta HugLife.</translation>
    </message>
    <message>
        <source>samplesolo, sampleplip, strugggz, random, or a .world file.</source>
        <translation>samplesolo, sampleplip, strugggz, random o un archivo .world.</translation>
    </message>
    <message>
        <source>The width and height of the world.</source>
        <translation>El ancho y el alto del mundo.</translation>
    </message>
    <message>
        <source>How many cycles to run; the lab&apos;s 1000 by default.</source>
        <translation>Cuántos ciclos ejecutar; por defecto, los 1000 del laboratorio.</translation>
    </message>
    <message>
        <source>Any Java long. Without it, one is picked and named.</source>
        <translation>Cualquier long de Java. Si se omite, se elige uno y se muestra.</translation>
    </message>
    <message>
        <source>For a random world, as in plip=0.4. Repeat it for each kind.</source>
        <translation>Para un mundo aleatorio, como en plip=0.4. Repite la opción para cada especie.</translation>
    </message>
    <message>
        <source>The world is missing, as in &quot;meadow-cli hug strugggz&quot;.</source>
        <translation>Falta el mundo, como en «meadow-cli hug strugggz».</translation>
    </message>
    <message>
        <source>--density goes only with the world &quot;random&quot;.</source>
        <translation>--density solo se puede usar con el mundo «random».</translation>
    </message>
    <message>
        <source>--density must be a creature or &quot;wall&quot;, and a fraction from 0 to 1, as in plip=0.4; not &quot;%1&quot;.</source>
        <translation>--density debe ser una criatura o &quot;wall&quot;, y una fracción de 0 a 1, como en plip=0.4; no &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The --density values add up to %1, which is more than 1.</source>
        <translation>Los valores de --density suman %1, que es más que 1.</translation>
    </message>
</context>
<context>
    <name>meadow::cli::OutputGuardMessages</name>
    <message>
        <source>%1 needs the name of a file to write, not &quot;%2&quot;.</source>
        <translation>%1 necesita el nombre de un archivo que escribir, no «%2».</translation>
    </message>
    <message>
        <source>%1 cannot write %2, because its folder does not exist.</source>
        <translation>%1 no puede escribir %2, porque su carpeta no existe.</translation>
    </message>
    <message>
        <source>%1 would overwrite %2, which is an input.</source>
        <translation>%1 sobrescribiría %2, que es una entrada.</translation>
    </message>
    <message>
        <source>%1 would overwrite %2, which it did not write. Name another file, or delete that one.</source>
        <translation>%1 sobrescribiría %2, que no escribió esa opción. Indica otro archivo o borra ese.</translation>
    </message>
</context>
<context>
    <name>meadow::cli::OutputOptions</name>
    <message>
        <source>Add the reason for each change, as ;; comments.</source>
        <translation>Añade el motivo de cada cambio, en comentarios con ;;.</translation>
    </message>
    <message>
        <source>Print only the final cycle.</source>
        <translation>Imprime solo el último ciclo.</translation>
    </message>
    <message>
        <source>Print the populations, a row for each cycle.</source>
        <translation>Imprime las poblaciones, una fila por ciclo.</translation>
    </message>
    <message>
        <source>Set the cells apart, with each animal&apos;s age.</source>
        <translation>Separa las celdas y muestra la edad de cada animal.</translation>
    </message>
    <message>
        <source>Print a line for each tic, with exact energies.</source>
        <translation>Imprime una línea por tic, con las energías exactas.</translation>
    </message>
    <message>
        <source>%1 cannot be combined with %2.</source>
        <translation>%1 no se puede combinar con %2.</translation>
    </message>
</context>
<context>
    <name>meadow::cli::ReportOptions</name>
    <message>
        <source>Print the report as JSON.</source>
        <translation>Imprime el informe en JSON.</translation>
    </message>
    <message>
        <source>Write what the program does as a rule file.</source>
        <translation>Escribe lo que hace el programa como un archivo de reglas.</translation>
    </message>
    <message>
        <source>No rule file was written, since a trace is not diagnosed as a rule set.</source>
        <translation>No se escribió ningún archivo de reglas, porque una traza no se diagnostica como un conjunto de reglas.</translation>
    </message>
    <message>
        <source>--timeout must be a number of seconds above 0 and up to 86400, not &quot;%1&quot;.</source>
        <translation>--timeout debe ser un número de segundos mayor que 0 y de hasta 86400, no &quot;%1&quot;.</translation>
    </message>
</context>
<context>
    <name>meadow::cli::RulesOption</name>
    <message>
        <source>A bundled rule set, or a rule file.</source>
        <translation>Un conjunto de reglas incluido, o un archivo de reglas.</translation>
    </message>
    <message>
        <source>There is no rule set or file &quot;%1&quot;. %2</source>
        <translation>No existe el conjunto de reglas ni el archivo «%1». %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has HugLife&apos;s kind of rules; run it with &quot;meadow-cli hug&quot;.</source>
        <translation>«%1» tiene reglas del tipo de HugLife; ejecútalo con «meadow-cli hug».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the rules of an automaton; run it with &quot;meadow-cli SIZE CYCLES SEED&quot;.</source>
        <translation>«%1» tiene las reglas de un autómata; ejecútalo con «meadow-cli SIZE CYCLES SEED».</translation>
    </message>
    <message>
        <source>List the rule sets, or print one as a file to edit.</source>
        <translation>Enumera los conjuntos de reglas, o imprime uno como archivo para editarlo.</translation>
    </message>
    <message>
        <source>A bundled rule set, or a rule file to check.</source>
        <translation>Un conjunto de reglas incluido, o un archivo de reglas que comprobar.</translation>
    </message>
</context>
<context>
    <name>meadow::cli::RunArguments</name>
    <message>
        <source>The width and height of the world, edges included.</source>
        <translation>El ancho y el alto del mundo, bordes incluidos.</translation>
    </message>
    <message>
        <source>How many cycles follow the start.</source>
        <translation>Cuántos ciclos siguen al inicio.</translation>
    </message>
    <message>
        <source>Any Java long. Without it, one is picked and named.</source>
        <translation>Cualquier long de Java. Si se omite, se elige uno y se muestra.</translation>
    </message>
    <message>
        <source>SIZE and CYCLES are missing, as in &quot;%1 5 3 12349893&quot;.</source>
        <translation>Faltan SIZE y CYCLES, como en «%1 5 3 12349893».</translation>
    </message>
    <message>
        <source>The number of cycles is missing after the size.</source>
        <translation>Falta el número de ciclos después del tamaño.</translation>
    </message>
    <message>
        <source>The size</source>
        <translation>El tamaño</translation>
    </message>
    <message>
        <source>The number of cycles</source>
        <translation>El número de ciclos</translation>
    </message>
    <message>
        <source>No seed was given, so this run uses the seed %1.</source>
        <translation>No se indicó ninguna semilla, así que esta ejecución usa la semilla %1.</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;, and the worlds with a name are: %2.</source>
        <translation>No existe el archivo «%1», y los mundos con nombre son: %2.</translation>
    </message>
    <message>
        <source>Run from a world file.</source>
        <translation>Ejecuta a partir de un archivo de mundo.</translation>
    </message>
    <message>
        <source>This command needs both --world FILE and --cycles N.</source>
        <translation>Este comando necesita tanto --world FILE como --cycles N.</translation>
    </message>
    <message>
        <source>A grid, with or without ages, a transcript, or an .rle or .cells pattern.</source>
        <translation>Una cuadrícula, con o sin edades, una transcripción, o un patrón .rle o .cells.</translation>
    </message>
    <message>
        <source>The size of a larger world to centre it in.</source>
        <translation>El tamaño de un mundo más grande en el que centrarlo.</translation>
    </message>
</context>
<context>
    <name>meadow::cli::SuiteCommand</name>
    <message>
        <source>Any private text, which gives another suite.</source>
        <translation>Cualquier texto privado, que da otra batería de pruebas.</translation>
    </message>
    <message>
        <source>Never fired: %1</source>
        <translation>Nunca se aplicó: %1</translation>
    </message>
    <message>
        <source>Not exposed: %1</source>
        <translation>No se revela: %1</translation>
    </message>
    <message>
        <source>Find a few small runs that expose the common mistakes.</source>
        <translation>Busca unas pocas ejecuciones pequeñas que revelan los errores comunes.</translation>
    </message>
    <message>
        <source>--rules %1: HugLife has no suite, since a student&apos;s runs are random. It is checked from a trace.</source>
        <translation>--rules %1: HugLife no tiene batería de pruebas, ya que las ejecuciones de un estudiante son aleatorias. Se comprueba con una traza.</translation>
    </message>
</context>
<context>
    <name>meadow::cli::SweepCommand</name>
    <message>
        <source>Run many seeds, over a range of sizes or of a number in the rules, and print CSV.</source>
        <translation>Ejecuta muchas semillas, sobre un rango de tamaños o de un número de las reglas, e imprime CSV.</translation>
    </message>
    <message>
        <source>Start each run from this world, and not from a random one.</source>
        <translation>Inicia cada ejecución con este mundo, y no con uno aleatorio.</translation>
    </message>
    <message>
        <source>The width and height of the world; 30 by default.</source>
        <translation>El ancho y el alto del mundo; 30 por defecto.</translation>
    </message>
    <message>
        <source>How long each run is; 200 by default.</source>
        <translation>Cuánto dura cada ejecución; 200 por defecto.</translation>
    </message>
    <message>
        <source>How many runs there are at each value; 100 by default.</source>
        <translation>Cuántas ejecuciones hay por cada valor; 100 por defecto.</translation>
    </message>
    <message>
        <source>The first seed; 1 by default.</source>
        <translation>La primera semilla; 1 por defecto.</translation>
    </message>
    <message>
        <source>List the numbers that can be varied.</source>
        <translation>Enumera los números que se pueden variar.</translation>
    </message>
    <message>
        <source>By default, one for each core.</source>
        <translation>Por defecto, uno por núcleo.</translation>
    </message>
    <message>
        <source>%1 has no choice &quot;%2&quot;. %3</source>
        <translation>%1 no tiene la opción &quot;%2&quot;. %3</translation>
    </message>
    <message>
        <source>As in size=10,20,40 or fox.rule3=3:8 or clorus.move_energy=-0.1:0:0.02. Give it twice to run every pair of values.</source>
        <translation>Como en size=10,20,40 o fox.rule3=3:8 o clorus.move_energy=-0.1:0:0.02. Indícalo dos veces para ejecutar cada par de valores.</translation>
    </message>
    <message>
        <source>summary, which is the default; runs; spread; populations; or, for two parameters, heatmap.</source>
        <translation>summary, que es la predeterminada; runs; spread; populations; o, con dos parámetros, heatmap.</translation>
    </message>
    <message>
        <source>--table heatmap needs two --vary options.</source>
        <translation>--table heatmap necesita dos opciones --vary.</translation>
    </message>
</context>
</TS>
