<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made by a language model. No native speaker has reviewed it. -->
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>CallText</name>
    <message>
        <source>Calling…</source>
        <translation>Llamando…</translation>
    </message>
    <message>
        <source>Ringing…</source>
        <translation>Sonando…</translation>
    </message>
    <message>
        <source>Incoming call</source>
        <translation>Llamada entrante</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconectando…</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>They have put you on hold</source>
        <translation>Te han puesto en espera</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>En llamada</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelada</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Ocupado</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Not put through</source>
        <translation>Llamada no establecida</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Conexión perdida</translation>
    </message>
    <message>
        <source>Call ended</source>
        <translation>Llamada finalizada</translation>
    </message>
    <message>
        <source>Missed, without ringing</source>
        <translation>Perdida, sin sonar</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Incoming · %1</source>
        <translation>Entrante · %1</translation>
    </message>
    <message>
        <source>Outgoing · %1</source>
        <translation>Saliente · %1</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Has not added you yet</source>
        <translation>Aún no te ha añadido</translation>
    </message>
    <message>
        <source>Good connection</source>
        <translation>Buena conexión</translation>
    </message>
    <message>
        <source>Fair connection</source>
        <translation>Conexión regular</translation>
    </message>
    <message>
        <source>Poor connection</source>
        <translation>Mala conexión</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Midiendo</translation>
    </message>
    <message>
        <source>No voice from them</source>
        <translation>No llega su voz</translation>
    </message>
    <message>
        <source>They cannot hear you</source>
        <translation>No te oyen</translation>
    </message>
    <message>
        <source>Did not get through</source>
        <translation>No se pudo conectar</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln other(s)</source>
        <translation>
            <numerusform>%1 y %Ln más</numerusform>
            <numerusform>%1 y %Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s contact %2</source>
        <translation>%2, contacto de %1</translation>
    </message>
    <message>
        <source>Group call · %1</source>
        <translation>Llamada de grupo · %1</translation>
    </message>
    <message>
        <source>This copy of Sotto cannot protect calls from a later quantum computer.</source>
        <translation>Esta copia de Sotto no puede proteger las llamadas de un futuro ordenador cuántico.</translation>
    </message>
    <message>
        <source>Their Sotto cannot protect this call from a later quantum computer.</source>
        <translation>Su Sotto no puede proteger esta llamada de un futuro ordenador cuántico.</translation>
    </message>
    <message>
        <source>Their Sotto used to protect calls from a later quantum computer, and no longer does.</source>
        <translation>Su Sotto protegía las llamadas de un futuro ordenador cuántico, y ya no lo hace.</translation>
    </message>
</context>
<context>
    <name>ConnectionCheck</name>
    <message>
        <source>Copy report</source>
        <translation>Copiar informe</translation>
    </message>
    <message>
        <source>Check my connection</source>
        <translation>Comprobar mi conexión</translation>
    </message>
    <message>
        <source>The report is copied. It names no address and no person.</source>
        <translation>El informe está copiado. No nombra ninguna dirección ni persona.</translation>
    </message>
    <message>
        <source>Finding servers by name</source>
        <translation>Buscar servidores por nombre</translation>
    </message>
    <message>
        <source>Meeting place</source>
        <translation>Punto de encuentro</translation>
    </message>
    <message>
        <source>Opening in the router</source>
        <translation>Apertura en el router</translation>
    </message>
    <message>
        <source>Kind of router</source>
        <translation>Tipo de router</translation>
    </message>
    <message>
        <source>works</source>
        <translation>funciona</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>falla</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>omitido</translation>
    </message>
    <message>
        <source>checking</source>
        <translation>comprobando</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
</context>
<context>
    <name>ElsewhereText</name>
    <message>
        <source>You are in a call with %1 on %2.</source>
        <translation>Estás en una llamada con %1 en %2.</translation>
    </message>
    <message>
        <source>Move it here</source>
        <translation>Traerla aquí</translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>Western European</source>
        <translation>Europa occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europa central</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamita</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tailandés</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>As the file says, or else UTF-8</source>
        <translation>La que indique el archivo, o UTF-8</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Codificación del texto</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Private calls with no server and no account.</source>
        <translation>Llamadas privadas sin servidor y sin cuenta.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>The folder that holds your keys.</source>
        <translation>La carpeta que contiene tus claves.</translation>
    </message>
    <message>
        <source>DIR</source>
        <translation>CARPETA</translation>
    </message>
    <message>
        <source>Use this address alone.</source>
        <translation>Usa solo esta dirección.</translation>
    </message>
    <message>
        <source>IP:PORT</source>
        <translation>IP:PUERTO</translation>
    </message>
    <message>
        <source>light, dark or contrast, instead of the setting.</source>
        <translation>light, dark o contrast, en lugar del ajuste.</translation>
    </message>
    <message>
        <source>SHADE</source>
        <translation>TEMA</translation>
    </message>
    <message>
        <source>Start in the tray, or minimised.</source>
        <translation>Inicia en la bandeja o minimizado.</translation>
    </message>
    <message>
        <source>Tell the open window to: %1.</source>
        <translation>Envía una orden a la ventana abierta: %1.</translation>
    </message>
    <message>
        <source>ACTION</source>
        <translation>ACCIÓN</translation>
    </message>
    <message>
        <source>LINK</source>
        <translation>ENLACE</translation>
    </message>
    <message>
        <source>An invitation to open.</source>
        <translation>La invitación que se abrirá.</translation>
    </message>
    <message>
        <source>[LINK]</source>
        <translation>[ENLACE]</translation>
    </message>
    <message>
        <source>--profile needs a folder.</source>
        <translation>--profile necesita una carpeta.</translation>
    </message>
    <message>
        <source>--theme is light, dark or contrast.</source>
        <translation>--theme debe ser light, dark o contrast.</translation>
    </message>
    <message>
        <source>--do takes one of: %1.</source>
        <translation>--do admite uno de estos valores: %1.</translation>
    </message>
    <message>
        <source>Besides options, Sotto takes only a link that begins with sotto:.</source>
        <translation>Además de las opciones, Sotto solo admite un enlace que empiece por sotto:.</translation>
    </message>
    <message>
        <source>Sotto&apos;s window is not open with this profile.</source>
        <translation>La ventana de Sotto no está abierta con este perfil.</translation>
    </message>
    <message>
        <source>Sotto is running with this profile, but does not respond.</source>
        <translation>Sotto está abierto con este perfil, pero no responde.</translation>
    </message>
</context>
<context>
    <name>MessageQuestions</name>
    <message>
        <source>Delete this message?</source>
        <translation>¿Eliminar este mensaje?</translation>
    </message>
    <message>
        <source>It is deleted from this computer for good. They keep their copy.</source>
        <translation>Se elimina para siempre de este equipo. La otra persona conserva su copia.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete all messages with %1?</source>
        <translation>¿Eliminar todos los mensajes con %1?</translation>
    </message>
    <message>
        <source>They are deleted from this computer for good. Backups that you have made still hold them.</source>
        <translation>Se eliminan para siempre de este equipo. Las copias de seguridad que ya hiciste los conservan.</translation>
    </message>
    <message>
        <source>Open %1?</source>
        <translation>¿Abrir %1?</translation>
    </message>
    <message>
        <source>Your browser will open this address, and the site will see where you are on the internet.</source>
        <translation>Tu navegador abrirá esta dirección, y el sitio verá dónde estás en internet.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>No se pudo iniciar ningún navegador.</translation>
    </message>
    <message>
        <source>It is deleted from this computer for good. If it is already on its way, it may still arrive.</source>
        <translation>Se elimina de este equipo para siempre. Si ya está en camino, aún puede llegar.</translation>
    </message>
</context>
<context>
    <name>Node</name>
    <message>
        <source>That is not your current passphrase.</source>
        <translation>Esa no es tu contraseña actual.</translation>
    </message>
    <message>
        <source>Sotto is locked.</source>
        <translation>Sotto está bloqueado.</translation>
    </message>
    <message>
        <source>Sotto is connecting; try again in a moment.</source>
        <translation>Sotto se está conectando; inténtalo en un momento.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; is working.</source>
        <translation>El micrófono «%1» funciona.</translation>
    </message>
    <message>
        <source>The speaker &quot;%1&quot; is working.</source>
        <translation>El altavoz «%1» funciona.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; works at only %2 kHz, as Bluetooth headsets do while their microphone is in use, so voices sound dull.</source>
        <translation>«%1» funciona a solo %2 kHz, como los auriculares Bluetooth cuando se usa su micrófono, así que las voces suenan apagadas.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; gives only silence: check its mute switch and the system&apos;s sound and privacy settings.</source>
        <translation>El micrófono «%1» solo capta silencio: revisa su botón de silencio y los ajustes de sonido y privacidad del sistema.</translation>
    </message>
    <message>
        <source>The sound device &quot;%1&quot; does not respond.</source>
        <translation>El dispositivo de sonido «%1» no responde.</translation>
    </message>
    <message>
        <source>The speaker &quot;%1&quot; has gone; the call goes on, and you will hear it again when it returns.</source>
        <translation>El altavoz «%1» se desconectó; la llamada sigue, y la oirás de nuevo cuando vuelva.</translation>
    </message>
    <message>
        <source>%1 You cannot hear the call.</source>
        <translation>%1 No puedes oír la llamada.</translation>
    </message>
    <message>
        <source>More than one sound device matches &quot;%1&quot;: &quot;%2&quot; and &quot;%3&quot;.</source>
        <translation>Más de un dispositivo de sonido coincide con «%1»: «%2» y «%3».</translation>
    </message>
    <message>
        <source>No microphone was found.</source>
        <translation>No se encontró ningún micrófono.</translation>
    </message>
    <message>
        <source>No sound device was found to play on.</source>
        <translation>No se encontró ningún dispositivo de salida de sonido.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; was not found.</source>
        <translation>No se encontró el micrófono «%1».</translation>
    </message>
    <message>
        <source>The speaker &quot;%1&quot; was not found.</source>
        <translation>No se encontró el altavoz «%1».</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; has no channel %2.</source>
        <translation>El micrófono «%1» no tiene canal %2.</translation>
    </message>
    <message>
        <source>You declined the call.</source>
        <translation>Rechazaste la llamada.</translation>
    </message>
    <message>
        <source>You cancelled the call.</source>
        <translation>Cancelaste la llamada.</translation>
    </message>
    <message>
        <source>You hung up.</source>
        <translation>Colgaste.</translation>
    </message>
    <message>
        <source>The phone that answered does not belong to the person in the link, so the call was not put through.</source>
        <translation>El teléfono que respondió no es de la persona del enlace, así que no se estableció la llamada.</translation>
    </message>
    <message>
        <source>The call ended because the other phone stopped receiving your voice.</source>
        <translation>La llamada terminó porque el otro teléfono dejó de recibir tu voz.</translation>
    </message>
    <message>
        <source>The other side hung up.</source>
        <translation>La otra persona colgó.</translation>
    </message>
    <message>
        <source>You missed a call.</source>
        <translation>Tienes una llamada perdida.</translation>
    </message>
    <message>
        <source>The other phone is busy; try again later.</source>
        <translation>El otro teléfono está ocupado; inténtalo más tarde.</translation>
    </message>
    <message>
        <source>The other phone rang, but nobody answered.</source>
        <translation>El otro teléfono sonó, pero nadie contestó.</translation>
    </message>
    <message>
        <source>This link does not let you ring; ask its owner for a new one.</source>
        <translation>Este enlace no te permite llamar; pide uno nuevo a su dueño.</translation>
    </message>
    <message>
        <source>You are not among their contacts, so their phone did not ring; you have left a request to become one.</source>
        <translation>No estás entre sus contactos, así que su teléfono no sonó; le dejaste una solicitud de contacto.</translation>
    </message>
    <message>
        <source>The call was declined.</source>
        <translation>La llamada fue rechazada.</translation>
    </message>
    <message>
        <source>Voice is passing both ways again.</source>
        <translation>La voz vuelve a pasar en ambos sentidos.</translation>
    </message>
    <message>
        <source>You can hear the other side, but your voice is not reaching them.</source>
        <translation>Oyes a la otra persona, pero tu voz no le llega.</translation>
    </message>
    <message>
        <source>The other side&apos;s voice is not reaching you.</source>
        <translation>No te llega la voz de la otra persona.</translation>
    </message>
    <message>
        <source>No answer at the known addresses; still looking.</source>
        <translation>Sin respuesta en las direcciones conocidas; la búsqueda sigue.</translation>
    </message>
    <message>
        <source>The other phone was found, but did not ring; try again.</source>
        <translation>Se encontró el otro teléfono, pero no sonó; inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The call was answered, but your voice did not reach the other side.</source>
        <translation>Se contestó la llamada, pero tu voz no llegó a la otra persona.</translation>
    </message>
    <message>
        <source>The call was answered, but the other side&apos;s voice did not reach you.</source>
        <translation>Se contestó la llamada, pero no te llegó la voz de la otra persona.</translation>
    </message>
    <message>
        <source>You are already in a call.</source>
        <translation>Ya estás en una llamada.</translation>
    </message>
    <message>
        <source>The other phone was not reached in ten minutes. If its owner did enter the reply code, your two networks need a relay.</source>
        <translation>No se pudo contactar con el otro teléfono en diez minutos. Si su dueño sí introdujo el código de respuesta, hace falta un repetidor entre las dos redes.</translation>
    </message>
    <message>
        <source>The other phone did not come to the rendezvous. It may be closed or not use the rendezvous, or your two networks may need a relay.</source>
        <translation>El otro teléfono no acudió al punto de encuentro. Puede que esté cerrado, que no use el punto de encuentro o que haga falta un repetidor entre las dos redes.</translation>
    </message>
    <message>
        <source>It did not ring: do not disturb was on.</source>
        <translation>No sonó: «No molestar» estaba activado.</translation>
    </message>
    <message>
        <source>It did not ring: this contact is muted.</source>
        <translation>No sonó: este contacto está silenciado.</translation>
    </message>
    <message>
        <source>It did not ring: you were busy.</source>
        <translation>No sonó: tu línea estaba ocupada.</translation>
    </message>
    <message>
        <source>The other side is reached only through relays, so it can be pinged at the tunnel and call layers alone.</source>
        <translation>Al otro extremo solo se llega por repetidores, así que solo admite ping en las capas de túnel y de llamada.</translation>
    </message>
    <message>
        <source>You have no contact named %1, and this is no sotto: link.</source>
        <translation>No tienes ningún contacto llamado %1, y esto no es un enlace sotto:.</translation>
    </message>
    <message>
        <source>This is your own link; give it to the person who should call you.</source>
        <translation>Este es tu propio enlace; dáselo a quien deba llamarte.</translation>
    </message>
    <message>
        <source>This link does not say where its phone is; ask its owner for a new one.</source>
        <translation>Este enlace no indica dónde está su teléfono; pide uno nuevo a su dueño.</translation>
    </message>
    <message>
        <source>This link names a peer but no phone, so it cannot be called.</source>
        <translation>Este enlace indica un par, pero ningún teléfono, así que no se le puede llamar.</translation>
    </message>
    <message>
        <source>That name has records, but no phone.</source>
        <translation>Ese nombre tiene registros, pero no teléfono.</translation>
    </message>
    <message>
        <source>That name leads to your own phone.</source>
        <translation>Ese nombre lleva a tu propio teléfono.</translation>
    </message>
    <message>
        <source>Nobody answered at the link&apos;s address: the other phone may be closed, behind a firewall or router, or somewhere else by now. Send its owner your own link as a reply, or both turn on the rendezvous or add a relay.</source>
        <translation>Nadie respondió en la dirección del enlace: el otro teléfono puede estar cerrado, detrás de un firewall o router, o ya en otro lugar. Responde a su dueño con tu propio enlace; otra opción es que ambos activen el punto de encuentro o añadan un repetidor.</translation>
    </message>
    <message>
        <source>No relay answered, so the other phone could not be looked for; check your network, and that you have a relay and it is running (a friends-only phone calls nobody without one).</source>
        <translation>Ningún repetidor respondió, así que no se pudo buscar el otro teléfono; revisa tu red y comprueba que tienes un repetidor y que está en marcha (sin él, un teléfono solo para amigos no llama a nadie).</translation>
    </message>
    <message>
        <source>The relays answered, but none of them could find the other phone; it may be closed, or linked to no relay of theirs.</source>
        <translation>Los repetidores respondieron, pero ninguno encontró el otro teléfono; puede que esté cerrado o que no esté conectado a ningún repetidor de esa red.</translation>
    </message>
    <message>
        <source>The relays know the other phone, but no connection to it came about; it may have just gone offline.</source>
        <translation>Los repetidores conocen el otro teléfono, pero no se logró conectar con él; puede que acabe de desconectarse.</translation>
    </message>
    <message>
        <source>The other phone was found, but no secure connection came about; try again.</source>
        <translation>Se encontró el otro teléfono, pero no se logró una conexión segura; inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The other phone does not know this link; ask its owner for a new one.</source>
        <translation>El otro teléfono no reconoce este enlace; pide uno nuevo a su dueño.</translation>
    </message>
    <message>
        <source>The other phone closed the connection.</source>
        <translation>El otro teléfono cerró la conexión.</translation>
    </message>
    <message>
        <source>The other phone was restarted.</source>
        <translation>El otro teléfono se reinició.</translation>
    </message>
    <message>
        <source>The connection to the other phone was lost; check the network and try again.</source>
        <translation>Se perdió la conexión con el otro teléfono; revisa la red e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>A contact needs a name.</source>
        <translation>El contacto necesita un nombre.</translation>
    </message>
    <message>
        <source>A contact&apos;s name cannot be a link or a zone&apos;s id.</source>
        <translation>El nombre de un contacto no puede ser un enlace ni el ID de una zona.</translation>
    </message>
    <message>
        <source>You have a record named %1 already.</source>
        <translation>Ya tienes un registro llamado %1.</translation>
    </message>
    <message>
        <source>Your contact %1 has another key, so this may be somebody else; choose another name, or remove that contact first.</source>
        <translation>Tu contacto %1 tiene otra clave, así que podría tratarse de otra persona; elige otro nombre o elimina antes ese contacto.</translation>
    </message>
    <message>
        <source>You have no contact named %1.</source>
        <translation>No tienes ningún contacto llamado %1.</translation>
    </message>
    <message>
        <source>You know nobody named %1.</source>
        <translation>No conoces a nadie que se llame %1.</translation>
    </message>
    <message>
        <source>Several people call themselves %1; give the fingerprint.</source>
        <translation>Varias personas se hacen llamar %1; indica la huella digital.</translation>
    </message>
    <message>
        <source>This is a safety number or fingerprint, which is only for comparing; ask for an invitation, which begins with sotto:.</source>
        <translation>Esto es un número de seguridad o una huella digital, que solo sirve para comparar; pide una invitación, que empieza por sotto:.</translation>
    </message>
    <message>
        <source>This link names a relay or device, but no person.</source>
        <translation>Este enlace indica un repetidor o un dispositivo, pero no una persona.</translation>
    </message>
    <message>
        <source>This is your own invitation; give it to the person who should call you.</source>
        <translation>Esta es tu propia invitación; dásela a quien deba llamarte.</translation>
    </message>
    <message>
        <source>This invitation&apos;s identity has been revoked; ask for a new one.</source>
        <translation>La identidad de esta invitación fue revocada; pide una nueva.</translation>
    </message>
    <message>
        <source>An identity can have at most 100,000 contacts.</source>
        <translation>Una identidad puede tener como máximo 100 000 contactos.</translation>
    </message>
    <message>
        <source>At most 1000 contacts can be public.</source>
        <translation>Puede haber como máximo 1000 contactos públicos.</translation>
    </message>
    <message>
        <source>At most 100,000 people can be blocked.</source>
        <translation>Se puede bloquear como máximo a 100 000 personas.</translation>
    </message>
    <message>
        <source>Your identity has been restored on another device, and calls now go there; choose it again here to take them back.</source>
        <translation>Tu identidad se restauró en otro dispositivo y ahora las llamadas llegan allí; vuelve a elegirla aquí para recuperarlas.</translation>
    </message>
    <message>
        <source>This profile has no identity named %1.</source>
        <translation>Este perfil no tiene ninguna identidad llamada %1.</translation>
    </message>
    <message>
        <source>Several identities are named %1; give its id.</source>
        <translation>Varias identidades se llaman %1; indica su ID.</translation>
    </message>
    <message>
        <source>A profile can have at most 100 identities.</source>
        <translation>Un perfil puede tener como máximo 100 identidades.</translation>
    </message>
    <message>
        <source>This profile has that identity already.</source>
        <translation>Este perfil ya tiene esa identidad.</translation>
    </message>
    <message>
        <source>An identity needs a name.</source>
        <translation>La identidad necesita un nombre.</translation>
    </message>
    <message>
        <source>This profile has an identity named %1 already.</source>
        <translation>Este perfil ya tiene una identidad llamada %1.</translation>
    </message>
    <message>
        <source>That identity has been revoked.</source>
        <translation>Esa identidad fue revocada.</translation>
    </message>
    <message>
        <source>Part of this link is missing; copy the whole of it again.</source>
        <translation>Falta parte de este enlace; vuelve a copiarlo entero.</translation>
    </message>
    <message>
        <source>This link is mistyped or damaged; copy it again or ask for a new one.</source>
        <translation>Este enlace está mal escrito o dañado; vuelve a copiarlo o pide uno nuevo.</translation>
    </message>
    <message>
        <source>This is not a Sotto link, which begins with &quot;sotto:&quot;.</source>
        <translation>Esto no es un enlace de Sotto; debe empezar por «sotto:».</translation>
    </message>
    <message>
        <source>This text is too long; paste only the link.</source>
        <translation>Este texto es demasiado largo; pega solo el enlace.</translation>
    </message>
    <message>
        <source>This text holds more than one link; paste only the one you mean.</source>
        <translation>Este texto contiene más de un enlace; pega solo el que quieras usar.</translation>
    </message>
    <message>
        <source>This link was made by a newer version of Sotto; update Sotto to use it.</source>
        <translation>Este enlace se creó con una versión más reciente de Sotto; actualiza Sotto para usarlo.</translation>
    </message>
    <message>
        <source>This link was not put together correctly; ask for a new one.</source>
        <translation>Este enlace no se creó correctamente; pide uno nuevo.</translation>
    </message>
    <message>
        <source>The label %1 belongs to a contact.</source>
        <translation>La etiqueta %1 pertenece a un contacto.</translation>
    </message>
    <message>
        <source>%1 cannot be a label.</source>
        <translation>%1 no puede ser una etiqueta.</translation>
    </message>
    <message>
        <source>That expiry has passed already.</source>
        <translation>Esa fecha de vencimiento ya pasó.</translation>
    </message>
    <message>
        <source>A zone can have at most 1000 labels besides its contacts.</source>
        <translation>Una zona puede tener como máximo 1000 etiquetas además de sus contactos.</translation>
    </message>
    <message>
        <source>The label %1 belongs to a contact; remove that, or make it private.</source>
        <translation>La etiqueta %1 pertenece a un contacto; elimínalo o hazlo privado.</translation>
    </message>
    <message>
        <source>You have added no such record under %1.</source>
        <translation>No has añadido ese registro en %1.</translation>
    </message>
    <message>
        <source>A recovery code has 64 letters and digits, and this has %1.</source>
        <translation>Un código de recuperación tiene 64 letras y dígitos, y este tiene %1.</translation>
    </message>
    <message>
        <source>This recovery code is mistyped; compare it character by character.</source>
        <translation>Este código de recuperación está mal escrito; compáralo carácter por carácter.</translation>
    </message>
    <message>
        <source>This is not a vCard file; export your contacts as .vcf and try that.</source>
        <translation>Esto no es un archivo vCard; exporta tus contactos como .vcf y prueba con ese archivo.</translation>
    </message>
    <message>
        <source>That person has left no request.</source>
        <translation>Esa persona no ha dejado ninguna solicitud.</translation>
    </message>
    <message>
        <source>The file ends in the middle of this card.</source>
        <translation>El archivo termina a mitad de esta tarjeta.</translation>
    </message>
    <message>
        <source>The file %1 holds no passphrase.</source>
        <translation>El archivo %1 no contiene ninguna contraseña.</translation>
    </message>
    <message>
        <source>The file %1 exists and is no backup, so it was not replaced.</source>
        <translation>El archivo %1 ya existe y no es una copia de seguridad, así que no se reemplazó.</translation>
    </message>
    <message>
        <source>The backup %1 has another passphrase or identity, so it was not replaced; choose another name.</source>
        <translation>La copia de seguridad %1 tiene otra contraseña o identidad, así que no se reemplazó; elige otro nombre.</translation>
    </message>
    <message>
        <source>It did not ring: there had been too many calls in a row.</source>
        <translation>No sonó: hubo demasiadas llamadas seguidas.</translation>
    </message>
    <message>
        <source>A node takes at most 16 workers.</source>
        <translation>Un nodo admite como máximo 16 hilos auxiliares.</translation>
    </message>
    <message>
        <source>A node takes at most 256 peers.</source>
        <translation>Un nodo admite como máximo 256 pares.</translation>
    </message>
    <message>
        <source>Peer %1 cannot be used. %2</source>
        <translation>No se puede usar el par %1. %2</translation>
    </message>
    <message>
        <source>The link of peer %1 has no address; ask its owner for a new one.</source>
        <translation>El enlace del par %1 no tiene dirección; pide uno nuevo a su dueño.</translation>
    </message>
    <message>
        <source>Sotto is running with the profile %1 already; close it, or use another.</source>
        <translation>Sotto ya está abierto con el perfil %1; ciérralo o usa otro perfil.</translation>
    </message>
    <message>
        <source>A link needs a fixed port, and port 0 means any free one.</source>
        <translation>Un enlace necesita un puerto fijo, y el puerto 0 significa cualquiera que esté libre.</translation>
    </message>
    <message>
        <source>This link has no address; ask its owner for a new one.</source>
        <translation>Este enlace no tiene dirección; pide uno nuevo a su dueño.</translation>
    </message>
    <message>
        <source>This is your own link; the reply code is the other person&apos;s.</source>
        <translation>Este es tu propio enlace; el código de respuesta es el de la otra persona.</translation>
    </message>
    <message>
        <source>Line %1 of %2 cannot be used. %3</source>
        <translation>No se puede usar la línea %1 de %2. %3</translation>
    </message>
    <message>
        <source>%1 has more than the 16 entries that are allowed.</source>
        <translation>%1 supera las 16 entradas permitidas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a group&apos;s address, not one computer&apos;s.</source>
        <translation>«%1» es la dirección de un grupo, no la de un equipo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address, with or without a port.</source>
        <translation>«%1» no es una dirección IP, con o sin puerto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a plain STUN server; use a stun: one.</source>
        <translation>«%1» no es un servidor STUN simple; usa uno de tipo stun:.</translation>
    </message>
    <message>
        <source>A node takes at most 4 STUN servers and 4 public addresses.</source>
        <translation>Un nodo admite como máximo 4 servidores STUN y 4 direcciones públicas.</translation>
    </message>
    <message>
        <source>A friends-only node dials nobody that it finds, so it cannot use the local network&apos;s beacons, the rendezvous or the seed list.</source>
        <translation>Un nodo solo para amigos no se conecta con nadie que encuentre, así que no puede usar las balizas de la red local, el punto de encuentro ni la lista de nodos iniciales.</translation>
    </message>
    <message>
        <source>%1 names no host for the rendezvous.</source>
        <translation>%1 no indica ningún host para el punto de encuentro.</translation>
    </message>
    <message>
        <source>That identity is in use; switch to another first.</source>
        <translation>Esa identidad está en uso; cambia antes a otra.</translation>
    </message>
    <message>
        <source>Nothing was revoked.</source>
        <translation>No se revocó nada.</translation>
    </message>
    <message>
        <source>There is no voice to measure yet.</source>
        <translation>Aún no hay voz que medir.</translation>
    </message>
    <message>
        <source>The call could not be dialled.</source>
        <translation>No se pudo iniciar la llamada.</translation>
    </message>
    <message>
        <source>The call was given up before it was answered.</source>
        <translation>La llamada se abandonó antes de que contestaran.</translation>
    </message>
    <message>
        <source>The name could not be looked up; check the name, and that you have a working relay.</source>
        <translation>No se pudo consultar el nombre; revísalo y comprueba que tienes un repetidor que funcione.</translation>
    </message>
    <message>
        <source>No way to the other phone was found: it is closed, or a router or firewall stands between you; try a relay that you both use.</source>
        <translation>No se encontró una ruta al otro teléfono: está cerrado, o se interpone un router o firewall; prueba con un repetidor común a ambos.</translation>
    </message>
    <message>
        <source>The other phone was reached, but no secure connection came about; try again.</source>
        <translation>Se llegó al otro teléfono, pero no se logró una conexión segura; inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The other phone was reached, but did not ring: it is busy, or does not take your calls.</source>
        <translation>Se llegó al otro teléfono, pero no sonó: está ocupado o no acepta tus llamadas.</translation>
    </message>
    <message>
        <source>The network worked, but the call was not answered.</source>
        <translation>La red funcionó, pero nadie contestó la llamada.</translation>
    </message>
    <message>
        <source>The call was answered, but voice did not pass both ways; a firewall may block one direction, so try TCP or a relay.</source>
        <translation>Se contestó la llamada, pero la voz no pasó en ambos sentidos; puede que un firewall bloquee uno, así que prueba con TCP o un repetidor.</translation>
    </message>
    <message>
        <source>Your computer stalls, so %1 % of the voice is missing; close programs that keep it busy.</source>
        <translation>Tu equipo se atasca, así que falta el %1 % de la voz; cierra los programas que lo sobrecargan.</translation>
    </message>
    <message>
        <source>Their computer stalls, so %1 % of the voice is missing; ask them to close programs that keep it busy.</source>
        <translation>Su equipo se atasca, así que falta el %1 % de la voz; pídele que cierre los programas que lo sobrecargan.</translation>
    </message>
    <message>
        <source>The network from them to you loses or holds up packets, so %1 % of their voice is missing; whoever is on Wi-Fi should move closer or use a cable.</source>
        <translation>La red pierde o retrasa los paquetes que recibes, así que falta el %1 % de su voz; quien use Wi-Fi debería acercarse al router o usar un cable.</translation>
    </message>
    <message>
        <source>The network from you to them loses or holds up packets, so %1 % of your voice is missing; whoever is on Wi-Fi should move closer or use a cable.</source>
        <translation>La red pierde o retrasa los paquetes que envías, así que falta el %1 % de tu voz; quien use Wi-Fi debería acercarse al router o usar un cable.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them in the network between you; try a direct call, or a relay that is nearer.</source>
        <translation>La voz tarda %1 ms, %2 de ellos en la red entre ambos; prueba una llamada directa o un repetidor más cercano.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them in the network between you; unless you are far apart, stop downloads and leave any VPN.</source>
        <translation>La voz tarda %1 ms, %2 de ellos en la red entre ambos; salvo que la distancia sea grande, detén las descargas y desconecta cualquier VPN.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them waiting for packets that the network between you delivers unevenly; whoever is on Wi-Fi should move closer or use a cable.</source>
        <translation>La voz tarda %1 ms, %2 de ellos esperando paquetes que la red entrega de forma irregular; quien use Wi-Fi debería acercarse al router o usar un cable.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them filling long packets for a narrow line; stop uploads, and turn Save data off at both ends.</source>
        <translation>La voz tarda %1 ms, %2 de ellos llenando paquetes largos para una conexión lenta; detén las subidas y desactiva «Ahorrar datos» en ambos extremos.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them in your sound device; try a wired one instead of Bluetooth.</source>
        <translation>La voz tarda %1 ms, %2 de ellos en tu dispositivo de sonido; prueba uno con cable en lugar de Bluetooth.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them in their sound device; they could try a wired one instead of Bluetooth.</source>
        <translation>La voz tarda %1 ms, %2 de ellos en su dispositivo de sonido; la otra persona podría probar uno con cable en lugar de Bluetooth.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them waiting for your computer; close programs that keep it busy.</source>
        <translation>La voz tarda %1 ms, %2 de ellos esperando a tu equipo; cierra los programas que lo sobrecargan.</translation>
    </message>
    <message>
        <source>The voice takes %1 ms, %2 of them waiting for their computer; ask them to close programs that keep it busy.</source>
        <translation>La voz tarda %1 ms, %2 de ellos esperando a su equipo; pídele que cierre los programas que lo sobrecargan.</translation>
    </message>
    <message>
        <source>The call is on hold.</source>
        <translation>La llamada está en espera.</translation>
    </message>
    <message>
        <source>The connection broke off; check the network at both ends, and call again.</source>
        <translation>Se cortó la conexión; revisa la red en ambos extremos y vuelve a llamar.</translation>
    </message>
    <message>
        <source>Voice has stopped passing: the network is down at one end, or their computer is stuck; check your connection, and wait a moment.</source>
        <translation>La voz dejó de pasar: la red falla en un extremo o su equipo no responde; revisa tu conexión y espera un momento.</translation>
    </message>
    <message>
        <source>The whole delay is not known: the call is too young, or a sound device is missing.</source>
        <translation>No se conoce el retardo total: la llamada acaba de empezar o falta un dispositivo de sonido.</translation>
    </message>
    <message>
        <source>Nothing is wrong: the voice takes about %1 ms, and hardly any of it is missing.</source>
        <translation>Todo va bien: la voz tarda unos %1 ms y casi no se pierde nada.</translation>
    </message>
    <message>
        <source>A label cannot be empty.</source>
        <translation>Una etiqueta no puede estar vacía.</translation>
    </message>
    <message>
        <source>A label cannot hold a dot.</source>
        <translation>Una etiqueta no puede contener puntos.</translation>
    </message>
    <message>
        <source>A label can have at most 63 bytes.</source>
        <translation>Una etiqueta puede tener como máximo 63 bytes.</translation>
    </message>
    <message>
        <source>A name can have at most 32 labels.</source>
        <translation>Un nombre puede tener como máximo 32 etiquetas.</translation>
    </message>
    <message>
        <source>The name leads on into DNS, which Sotto never asks.</source>
        <translation>El nombre lleva al DNS, que Sotto nunca consulta.</translation>
    </message>
    <message>
        <source>The delegation under %1 is not valid.</source>
        <translation>La delegación en %1 no es válida.</translation>
    </message>
    <message>
        <source>The name leads round in a circle.</source>
        <translation>El nombre lleva a un bucle.</translation>
    </message>
    <message>
        <source>%1 has a critical record of a kind that this Sotto does not know.</source>
        <translation>%1 tiene un registro crítico de un tipo que este Sotto no conoce.</translation>
    </message>
    <message>
        <source>There is no record under %1.</source>
        <translation>No hay ningún registro en %1.</translation>
    </message>
    <message>
        <source>The records under %1 contradict each other.</source>
        <translation>Los registros de %1 se contradicen.</translation>
    </message>
    <message>
        <source>%1 is no zone, so there is no %2 in it.</source>
        <translation>%1 no es una zona, así que no contiene %2.</translation>
    </message>
    <message>
        <source>The records of %1 would take more than 2048 bytes.</source>
        <translation>Los registros de %1 ocuparían más de 2048 bytes.</translation>
    </message>
    <message>
        <source>A NICK record belongs under the label @.</source>
        <translation>Un registro NICK debe ir en la etiqueta @.</translation>
    </message>
    <message>
        <source>The label @ cannot lead to another zone or name.</source>
        <translation>La etiqueta @ no puede llevar a otra zona ni a otro nombre.</translation>
    </message>
    <message>
        <source>A delegation or redirect must be the only record of %1, but for one shadow.</source>
        <translation>Una delegación o redirección debe ser el único registro de %1, salvo un registro sombra.</translation>
    </message>
    <message>
        <source>%1 is not an IPv6 address, such as 2001:db8::1.</source>
        <translation>%1 no es una dirección IPv6, como 2001:db8::1.</translation>
    </message>
    <message>
        <source>%1 is not an IPv4 address, such as 192.0.2.1.</source>
        <translation>%1 no es una dirección IPv4, como 192.0.2.1.</translation>
    </message>
    <message>
        <source>A PHONE record takes a sotto: link, or GNUnet&apos;s LINE-PEER.</source>
        <translation>Un registro PHONE admite un enlace sotto: o el LINE-PEER de GNUnet.</translation>
    </message>
    <message>
        <source>A redirect must end in .+ for this zone, or in a zone&apos;s id.</source>
        <translation>Una redirección debe terminar en .+ para esta zona, o en el ID de una zona.</translation>
    </message>
    <message>
        <source>A BOX takes a protocol, a port, a type and a value, as in: 6 443 TXT hello.</source>
        <translation>Un BOX lleva un protocolo, un puerto, un tipo y un valor, por ejemplo: 6 443 TXT hola.</translation>
    </message>
    <message>
        <source>%1 is not a record type; there are PHONE, EDKEY, NICK, REDIRECT, BOX, TXT, A and AAAA.</source>
        <translation>%1 no es un tipo de registro; los tipos son PHONE, EDKEY, NICK, REDIRECT, BOX, TXT, A y AAAA.</translation>
    </message>
    <message>
        <source>A record needs a value.</source>
        <translation>El registro necesita un valor.</translation>
    </message>
    <message>
        <source>An expiry is a span such as 30m, 12h, 7d or 4w, a date such as 2030-01-31, or never.</source>
        <translation>El vencimiento es un plazo como 30m, 12h, 7d o 4w, una fecha como 2030-01-31, o never (nunca).</translation>
    </message>
    <message>
        <source>This computer&apos;s clock differs from the relays&apos; by about %1 h, and names work only within an hour; check the date and time.</source>
        <translation>El reloj de este equipo difiere del de los repetidores en aproximadamente %1 h, y los nombres solo toleran una hora de diferencia; revisa la fecha y la hora.</translation>
    </message>
    <message>
        <source>You have no contact or record named %1.</source>
        <translation>No tienes ningún contacto ni registro llamado %1.</translation>
    </message>
    <message>
        <source>The zone of %1 has no valid key.</source>
        <translation>La zona de %1 no tiene una clave válida.</translation>
    </message>
    <message>
        <source>The records of %1 have expired, unless this computer&apos;s clock is wrong.</source>
        <translation>Los registros de %1 han vencido, salvo que el reloj de este equipo esté mal.</translation>
    </message>
    <message>
        <source>The records of %1 cannot be read.</source>
        <translation>No se pueden leer los registros de %1.</translation>
    </message>
    <message>
        <source>That identity has been revoked, and may be in the wrong hands; ask its owner for a new invitation.</source>
        <translation>Esa identidad fue revocada y puede estar en malas manos; pide una invitación nueva a su dueño.</translation>
    </message>
    <message>
        <source>PKEY (ECDSA) zones are not supported; Sotto uses EDKEY (EdDSA) zones only.</source>
        <translation>No se admiten zonas PKEY (ECDSA); Sotto solo usa zonas EDKEY (EdDSA).</translation>
    </message>
    <message>
        <source>A zone&apos;s id has 58 characters and begins with 000g05; this one is cut short or mistyped.</source>
        <translation>El ID de una zona tiene 58 caracteres y empieza por 000g05; este está incompleto o mal escrito.</translation>
    </message>
    <message>
        <source>This is not a GNUnet ego file, which has 36 bytes and lies in the folder identity/egos.</source>
        <translation>Esto no es un archivo ego de GNUnet, que tiene 36 bytes y está en la carpeta identity/egos.</translation>
    </message>
    <message>
        <source>A phone cannot both echo its caller and speak a file.</source>
        <translation>Un teléfono no puede devolver el eco a quien llama y reproducir un archivo a la vez.</translation>
    </message>
    <message>
        <source>The sound file to speak and the one to write are the same file.</source>
        <translation>El archivo de sonido que se va a reproducir y el que se va a grabar son el mismo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no port from 1 to 65535 after its colon.</source>
        <translation>«%1» no tiene un puerto entre 1 y 65535 después de los dos puntos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host name or an IP address.</source>
        <translation>«%1» no es un nombre de host ni una dirección IP.</translation>
    </message>
    <message>
        <source>The STUN server %1 was not found; check its name and your network.</source>
        <translation>No se encontró el servidor STUN %1; revisa su nombre y tu red.</translation>
    </message>
    <message>
        <source>Another program has TCP port %1, so others can reach Sotto over UDP alone.</source>
        <translation>Otro programa usa el puerto TCP %1, así que los demás solo pueden conectar con Sotto por UDP.</translation>
    </message>
    <message>
        <source>The sound device &quot;%1&quot; could not be opened (%2).</source>
        <translation>No se pudo abrir el dispositivo de sonido «%1» (%2).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a pipe, and Sotto needs an ordinary sound file.</source>
        <translation>«%1» es una tubería, y Sotto necesita un archivo de sonido normal.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; cannot be written (%2).</source>
        <translation>No se puede escribir el archivo de sonido «%1» (%2).</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; does not exist.</source>
        <translation>El archivo de sonido «%1» no existe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, not a sound file.</source>
        <translation>«%1» es una carpeta, no un archivo de sonido.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; cannot be read (%2).</source>
        <translation>No se puede leer el archivo de sonido «%1» (%2).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a sound file that Sotto can read, such as WAV, FLAC or Ogg.</source>
        <translation>«%1» no es un archivo de sonido que Sotto pueda leer, como WAV, FLAC u Ogg.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; holds no sound.</source>
        <translation>El archivo de sonido «%1» no contiene sonido.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; has a sample rate of %2 Hz, outside 1 to 768 kHz.</source>
        <translation>El archivo de sonido «%1» tiene una frecuencia de muestreo de %2 Hz, fuera del rango de 1 a 768 kHz.</translation>
    </message>
    <message>
        <source>The sound file &quot;%1&quot; has reached its limit of 12 hours.</source>
        <translation>El archivo de sonido «%1» alcanzó su límite de 12 horas.</translation>
    </message>
    <message>
        <source>Port %1 is already in use, by another program or another copy of Sotto.</source>
        <translation>El puerto %1 ya lo usa otro programa u otra instancia de Sotto.</translation>
    </message>
    <message>
        <source>Cannot listen on %1, which is not an address of this computer.</source>
        <translation>No se puede escuchar en %1, que no es una dirección de este equipo.</translation>
    </message>
    <message>
        <source>Cannot listen on %1 (%2).</source>
        <translation>No se puede escuchar en %1 (%2).</translation>
    </message>
    <message>
        <source>More was written to the pipe than it had room for.</source>
        <translation>Se escribió en la tubería más de lo que cabía.</translation>
    </message>
    <message>
        <source>Nothing waits on that port at the other end; start &quot;pipe --open&quot; there first.</source>
        <translation>Nada espera en ese puerto del otro extremo; ejecuta antes «pipe --open» allí.</translation>
    </message>
    <message>
        <source>The other end closed the pipe before it had everything.</source>
        <translation>El otro extremo cerró la tubería antes de recibirlo todo.</translation>
    </message>
    <message>
        <source>The sender stopped before the end, so the data is incomplete.</source>
        <translation>El emisor se detuvo antes del final, así que los datos están incompletos.</translation>
    </message>
    <message>
        <source>The pipe was closed here before its end.</source>
        <translation>La tubería se cerró aquí antes de terminar.</translation>
    </message>
    <message>
        <source>There is no call whose other end could be pinged.</source>
        <translation>No hay ninguna llamada a cuyo otro extremo hacer ping.</translation>
    </message>
    <message>
        <source>That name has no %1 record.</source>
        <translation>Ese nombre no tiene ningún registro %1.</translation>
    </message>
    <message>
        <source>This backup is damaged or cut short; try another copy.</source>
        <translation>Esta copia de seguridad está dañada o incompleta; prueba con otra.</translation>
    </message>
    <message>
        <source>A backup needs a passphrase.</source>
        <translation>La copia de seguridad necesita una contraseña.</translation>
    </message>
    <message>
        <source>This backup is empty; try another copy.</source>
        <translation>Esta copia de seguridad está vacía; prueba con otra.</translation>
    </message>
    <message>
        <source>This is not a Sotto backup.</source>
        <translation>Esto no es una copia de seguridad de Sotto.</translation>
    </message>
    <message>
        <source>This backup is from a newer version of Sotto; update Sotto to use it.</source>
        <translation>Esta copia de seguridad es de una versión más reciente de Sotto; actualiza Sotto para usarla.</translation>
    </message>
    <message>
        <source>There is too little free memory to use a passphrase.</source>
        <translation>No hay suficiente memoria libre para usar una contraseña.</translation>
    </message>
    <message>
        <source>That is not this backup&apos;s passphrase.</source>
        <translation>Esa no es la contraseña de esta copia de seguridad.</translation>
    </message>
    <message>
        <source>The profile %1 is locked by another program.</source>
        <translation>El perfil %1 está bloqueado por otro programa.</translation>
    </message>
    <message>
        <source>The profile %1 cannot be saved because the disk is full.</source>
        <translation>No se puede guardar el perfil %1 porque el disco está lleno.</translation>
    </message>
    <message>
        <source>The profile %1 cannot be used: %2.</source>
        <translation>No se puede usar el perfil %1: %2.</translation>
    </message>
    <message>
        <source>The file %1 has more than %2 bytes, which is too much for its kind.</source>
        <translation>El archivo %1 tiene más de %2 bytes, demasiado para su tipo.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read: %2.</source>
        <translation>No se puede leer el archivo %1: %2.</translation>
    </message>
    <message>
        <source>The file %1 cannot be written: %2.</source>
        <translation>No se puede escribir el archivo %1: %2.</translation>
    </message>
    <message>
        <source>The profile %1 is from a newer version of Sotto; update Sotto to use it.</source>
        <translation>El perfil %1 es de una versión más reciente de Sotto; actualiza Sotto para usarlo.</translation>
    </message>
    <message>
        <source>A profile cannot be made in %1: %2.</source>
        <translation>No se puede crear un perfil en %1: %2.</translation>
    </message>
    <message>
        <source>The profile %1 needs its passphrase.</source>
        <translation>El perfil %1 necesita su contraseña.</translation>
    </message>
    <message>
        <source>That is not this profile&apos;s passphrase.</source>
        <translation>Esa no es la contraseña de este perfil.</translation>
    </message>
    <message>
        <source>This profile is not stored, so it cannot have a passphrase.</source>
        <translation>Este perfil no se guarda, así que no puede tener contraseña.</translation>
    </message>
    <message>
        <source>Sotto is running with this profile and would be locked out of it; close it first.</source>
        <translation>Sotto está abierto con este perfil y perdería el acceso a él; ciérralo primero.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address and port like 192.0.2.1:4000 or [::1]:4000.</source>
        <translation>«%1» no es una dirección con puerto como 192.0.2.1:4000 o [::1]:4000.</translation>
    </message>
    <message>
        <source>The port in &quot;%1&quot; is not a number from 0 to 65535.</source>
        <translation>El puerto de «%1» no es un número entre 0 y 65535.</translation>
    </message>
    <message>
        <source>The other phone was found, but not by enough ways with no relay in common; both ends need a relay for each share.</source>
        <translation>Se encontró el otro teléfono, pero no por suficientes vías sin repetidores en común; ambos extremos necesitan un repetidor por cada parte.</translation>
    </message>
    <message>
        <source>Your address could not be hidden, so nothing was sent to the other phone. Hiding takes one relay of yours that is running, and for each further hop another on a different network.</source>
        <translation>No se pudo ocultar tu dirección, así que no se envió nada al otro teléfono. Hace falta un repetidor tuyo en marcha y, por cada salto más, otro en una red distinta.</translation>
    </message>
    <message>
        <source>A circuit has at most 3 hops.</source>
        <translation>Un circuito tiene como máximo 3 saltos.</translation>
    </message>
    <message>
        <source>A packet is split into at most 3 shares.</source>
        <translation>Un paquete se divide como máximo en 3 partes.</translation>
    </message>
    <message>
        <source>A call can be hidden or split, but not both.</source>
        <translation>Una llamada puede ser oculta o dividida, pero no ambas cosas.</translation>
    </message>
    <message>
        <source>A relay cannot hide its address.</source>
        <translation>Un repetidor no puede ocultar su dirección.</translation>
    </message>
    <message>
        <source>A node that hides its address shows it to nobody but its first relay, so it cannot use beacons, port mapping, STUN, the rendezvous, reply codes, a public address or a QUIC port, or relay for contacts.</source>
        <translation>Un nodo que oculta su dirección solo la muestra a su primer repetidor, así que no puede usar balizas, apertura de puertos, STUN, el punto de encuentro, códigos de respuesta, una dirección pública ni un puerto QUIC, ni retransmitir para contactos.</translation>
    </message>
    <message>
        <source>A node that uses UDP or TCP alone cannot have a QUIC port.</source>
        <translation>Un nodo que solo usa UDP o TCP no puede tener un puerto QUIC.</translation>
    </message>
    <message>
        <source>This build of Sotto has no QUIC.</source>
        <translation>Esta versión de Sotto no tiene QUIC.</translation>
    </message>
    <message>
        <source>QUIC needs a port of its own, and %1 is the node&apos;s.</source>
        <translation>QUIC necesita su propio puerto, y %1 es el del nodo.</translation>
    </message>
    <message>
        <source>Sotto is not allowed to listen on port %1; ports below 1024 need a privilege.</source>
        <translation>Sotto no tiene permiso para escuchar en el puerto %1; los puertos por debajo de 1024 requieren un privilegio.</translation>
    </message>
    <message>
        <source>There is no encoding named &quot;%1&quot;; one such name is windows-1252.</source>
        <translation>No existe la codificación «%1»; un nombre válido es windows-1252.</translation>
    </message>
    <message>
        <source>Line %1 is not text in the encoding %2.</source>
        <translation>La línea %1 no es texto en la codificación %2.</translation>
    </message>
    <message>
        <source>The backup %1 holds what this profile lacks, so it was not replaced; restore it first, or choose another name.</source>
        <translation>La copia %1 contiene algo que falta en este perfil, así que no se reemplazó; restáurala primero o elige otro nombre.</translation>
    </message>
    <message>
        <source>A circuit has from 1 to 3 hops.</source>
        <translation>Un circuito tiene de 1 a 3 saltos.</translation>
    </message>
    <message>
        <source>You can have at most 32 relays.</source>
        <translation>Puedes tener 32 repetidores como máximo.</translation>
    </message>
    <message>
        <source>This profile hides its address. %1</source>
        <translation>Este perfil oculta su dirección. %1</translation>
    </message>
    <message>
        <source>The file %1 exists and is no report of this kind, so it was not replaced; choose another name.</source>
        <translation>El archivo %1 existe y no es un informe de este tipo, así que no se reemplazó; elige otro nombre.</translation>
    </message>
    <message>
        <source>%2 Save %1 as UTF-8, which keeps the passphrase the same: &quot;iconv -f windows-1252 -t UTF-8&quot; converts a file that an earlier Sotto took, or &quot;-f UTF-16LE&quot; or &quot;-f UTF-16BE&quot; if it has two bytes for each letter.</source>
        <translation>%2 Guarda %1 como UTF-8, lo que no cambia la contraseña: &quot;iconv -f windows-1252 -t UTF-8&quot; convierte un archivo que aceptaba un Sotto anterior, o &quot;-f UTF-16LE&quot; o &quot;-f UTF-16BE&quot; si usa dos bytes por letra.</translation>
    </message>
    <message>
        <source>No vCard was found. %1</source>
        <translation>No se encontró ninguna vCard. %1</translation>
    </message>
    <message>
        <source>Its link names a contact who has not signed it, so it replaces nothing.</source>
        <translation>Su enlace nombra a un contacto que no lo ha firmado, así que no reemplaza nada.</translation>
    </message>
    <message>
        <source>The file %1 holds something other than an export of these contacts, so it was not replaced; choose another name.</source>
        <translation>El archivo %1 contiene algo distinto de una exportación de estos contactos, así que no se reemplazó; elige otro nombre.</translation>
    </message>
    <message>
        <source>A relay or router dropped their voice though it passed other packets, so %1 % of it is missing; Sotto avoids that path if it has another.</source>
        <translation>Un repetidor o router descartó su voz aunque dejaba pasar otros paquetes, y falta el %1 %; Sotto evita esa ruta si tiene otra.</translation>
    </message>
    <message>
        <source>A relay or router dropped your voice though it passed other packets, so %1 % of it is missing; Sotto avoids that path if it has another.</source>
        <translation>Un repetidor o router descartó tu voz aunque dejaba pasar otros paquetes, y falta el %1 %; Sotto evita esa ruta si tiene otra.</translation>
    </message>
    <message>
        <source>The connection broke off after %1 s in which their voice did not reach you; check the network at both ends, and call again.</source>
        <translation>La conexión se cortó tras %1 s sin que te llegara su voz; revisa la red en ambos extremos y vuelve a llamar.</translation>
    </message>
    <message>
        <source>The connection broke off after %1 s in which your voice did not reach them; check the network at both ends, and call again.</source>
        <translation>La conexión se cortó tras %1 s sin que les llegara tu voz; revisa la red en ambos extremos y vuelve a llamar.</translation>
    </message>
    <message>
        <source>Their voice has not reached you for %1 s: the network is down or blocks it, or their computer is stuck; check your connection, and wait a moment.</source>
        <translation>Su voz no te llega desde hace %1 s: la red ha caído o la bloquea, o su ordenador está atascado; revisa tu conexión y espera un momento.</translation>
    </message>
    <message>
        <source>Your voice has not reached them for %1 s, though theirs reaches you: a router, firewall or relay drops it; wait a moment, or try another network.</source>
        <translation>Tu voz no les llega desde hace %1 s, aunque la suya sí: la descarta un router, cortafuegos o repetidor; espera un momento o prueba otra red.</translation>
    </message>
    <message>
        <source>For %1 s their voice did not reach you at all: the path between you was down or dropped it, or a computer was stuck.</source>
        <translation>Durante %1 s no te llegó nada de su voz: la ruta estaba caída o la descartaba, o un ordenador estaba atascado.</translation>
    </message>
    <message>
        <source>For %1 s your voice did not reach them at all: the path between you was down or dropped it, or a computer was stuck.</source>
        <translation>Durante %1 s no les llegó nada de tu voz: la ruta estaba caída o la descartaba, o un ordenador estaba atascado.</translation>
    </message>
    <message>
        <source>The file %1 exists and is no recording of Sotto&apos;s, so it was not replaced; choose another name.</source>
        <translation>El archivo %1 existe y no es una grabación de Sotto, así que no se reemplazó; elige otro nombre.</translation>
    </message>
    <message>
        <source>The earlier recording is kept as %1.</source>
        <translation>La grabación anterior se conserva como %1.</translation>
    </message>
    <message>
        <source>The profile %1 is damaged.</source>
        <translation>El perfil %1 está dañado.</translation>
    </message>
    <message>
        <source>The file %1 is not a Sotto profile.</source>
        <translation>El archivo %1 no es un perfil de Sotto.</translation>
    </message>
    <message>
        <source>The profile %1 is empty.</source>
        <translation>El perfil %1 está vacío.</translation>
    </message>
    <message>
        <source>There is too little free memory to read the file %1.</source>
        <translation>No hay suficiente memoria libre para leer el archivo %1.</translation>
    </message>
    <message>
        <source>%2 Save %1 as UTF-8, or name its encoding (on the command line, with --encoding NAME).</source>
        <translation>%2 Guarda %1 como UTF-8 o indica su codificación (en la línea de órdenes, con --encoding NOMBRE).</translation>
    </message>
    <message>
        <source>%2 Save %1 as UTF-8.</source>
        <translation>%2 Guarda %1 como UTF-8.</translation>
    </message>
    <message>
        <source>The file %1 cannot be kept under another name in its folder: %2.</source>
        <translation>El archivo %1 no se puede conservar con otro nombre en su carpeta: %2.</translation>
    </message>
    <message>
        <source>The profile %1 is gone.</source>
        <translation>El perfil %1 ha desaparecido.</translation>
    </message>
    <message>
        <source>%1 Sotto has a last good copy, which &quot;sotto-cli restore --last-good&quot; puts in its place.</source>
        <translation>%1 Sotto tiene una última copia buena, que «sotto-cli restore --last-good» pone en su lugar.</translation>
    </message>
    <message>
        <source>%1 Move its folder away, then restore a backup or start afresh.</source>
        <translation>%1 Mueve su carpeta a otro sitio y luego restaura una copia o empieza de nuevo.</translation>
    </message>
    <message>
        <source>There is no profile in %1.</source>
        <translation>No hay ningún perfil en %1.</translation>
    </message>
    <message>
        <source>The profile is whole, so it was not replaced.</source>
        <translation>El perfil está intacto, así que no se reemplazó.</translation>
    </message>
    <message>
        <source>Sotto is running with this profile; close it first.</source>
        <translation>Sotto se está ejecutando con este perfil; ciérralo primero.</translation>
    </message>
    <message>
        <source>The profile has been given a new passphrase; start Sotto again.</source>
        <translation>El perfil tiene una contraseña nueva; vuelve a iniciar Sotto.</translation>
    </message>
    <message>
        <source>Sotto is running with this profile, and would not obey new privacy settings; close it first.</source>
        <translation>Sotto se está ejecutando con este perfil y no obedecería nuevos ajustes de privacidad; ciérralo primero.</translation>
    </message>
    <message>
        <source>Its %1 is not text in the encoding %2; name the right one (on the command line, with --encoding NAME).</source>
        <translation>Su campo %1 no es texto en la codificación %2; indica la correcta (en la línea de órdenes, con --encoding NAME).</translation>
    </message>
    <message>
        <source>Its %1 is in the unknown encoding %2; name the right one (on the command line, with --encoding NAME).</source>
        <translation>Su campo %1 tiene la codificación desconocida %2; indica la correcta (en la línea de órdenes, con --encoding NAME).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not connected, so this call uses &quot;%2&quot;.</source>
        <translation>«%1» no está conectado, así que esta llamada usa «%2».</translation>
    </message>
    <message>
        <source>This computer&apos;s sound server (PipeWire or PulseAudio) does not answer; restart it, or log out and in again.</source>
        <translation>El servidor de sonido de este equipo (PipeWire o PulseAudio) no responde; reinícialo, o cierra la sesión y vuelve a entrar.</translation>
    </message>
    <message>
        <source>Their microphone is disconnected, so you cannot hear them.</source>
        <translation>Su micrófono está desconectado, así que no puedes oírle.</translation>
    </message>
    <message>
        <source>Their speaker is disconnected, so they cannot hear you.</source>
        <translation>Su altavoz está desconectado, así que no puede oírte.</translation>
    </message>
    <message>
        <source>Their headset or sound device is disconnected, so you cannot hear each other.</source>
        <translation>Sus auriculares o su dispositivo de sonido están desconectados, así que no podéis oíros.</translation>
    </message>
    <message>
        <source>Their sound is connected again.</source>
        <translation>Su sonido vuelve a estar conectado.</translation>
    </message>
    <message>
        <source>The microphone &quot;%1&quot; has gone; you will be heard again when it returns.</source>
        <translation>El micrófono «%1» ya no está; se te volverá a oír cuando regrese.</translation>
    </message>
    <message>
        <source>%1 You cannot be heard; check the system&apos;s sound and privacy settings.</source>
        <translation>%1 No se te oye; revisa los ajustes de sonido y privacidad del sistema.</translation>
    </message>
    <message>
        <source>The other phone seems to be off. Sotto goes on trying.</source>
        <translation>El otro teléfono parece apagado. Sotto sigue intentándolo.</translation>
    </message>
    <message>
        <source>The other phone is on, but no connection has come about yet. Sotto goes on trying.</source>
        <translation>El otro teléfono está encendido, pero aún no hay conexión. Sotto sigue intentándolo.</translation>
    </message>
    <message>
        <source>You are offline: nothing on the internet answers this computer. Check your network, or sign in to it.</source>
        <translation>Estás sin conexión: nada en internet responde a este equipo. Revisa tu red o inicia sesión en ella.</translation>
    </message>
    <message>
        <source>This is still being tried.</source>
        <translation>Todavía se está probando.</translation>
    </message>
    <message>
        <source>The router forwards a port to this computer.</source>
        <translation>El router reenvía un puerto a este equipo.</translation>
    </message>
    <message>
        <source>The router forwards no port. Most calls get through without one.</source>
        <translation>El router no reenvía ningún puerto. La mayoría de las llamadas pasan sin él.</translation>
    </message>
    <message>
        <source>The router forwards a port, but another router stands in front of it.</source>
        <translation>El router reenvía un puerto, pero hay otro router delante.</translation>
    </message>
    <message>
        <source>This computer has a public address of its own.</source>
        <translation>Este equipo tiene su propia dirección pública.</translation>
    </message>
    <message>
        <source>The router shows everyone the same port, so calls can get through it.</source>
        <translation>El router muestra a todos el mismo puerto, así que las llamadas pueden pasar.</translation>
    </message>
    <message>
        <source>Too few have seen this computer from outside to tell.</source>
        <translation>Muy pocos han visto este equipo desde fuera para saberlo.</translation>
    </message>
    <message>
        <source>Nobody could be asked for that name: the rendezvous is off or out of reach, no relay answered, and neither did the contact whose name it is.</source>
        <translation>No se pudo preguntar a nadie por ese nombre: el punto de encuentro está apagado o inaccesible, y no respondió ningún repetidor ni el contacto al que pertenece.</translation>
    </message>
    <message>
        <source>That person has published nothing that could be found; their phone may have been off for long, or its clock be wrong.</source>
        <translation>Esa persona no ha publicado nada que se pueda encontrar; quizá su teléfono lleve mucho apagado o su reloj esté mal.</translation>
    </message>
    <message>
        <source>No public record named %1 was found; it may be private, or to be had only while its owner&apos;s computer is on.</source>
        <translation>No se encontró ningún registro público llamado %1; puede ser privado o estar disponible solo con el equipo de su dueño encendido.</translation>
    </message>
    <message>
        <source>The other phone seems to be on, but your two networks let no call through.</source>
        <translation>El otro teléfono parece encendido, pero vuestras dos redes no dejan pasar la llamada.</translation>
    </message>
    <message>
        <source>The other phone seems to be off, or Sotto is not open on it.</source>
        <translation>El otro teléfono parece apagado, o no tiene Sotto abierto.</translation>
    </message>
    <message>
        <source>The other phone did not answer: it may be off, or on another network.</source>
        <translation>El otro teléfono no respondió: puede estar apagado o en otra red.</translation>
    </message>
    <message>
        <source>The other phone could not be looked for, since nothing answers this computer.</source>
        <translation>No se pudo buscar el otro teléfono, porque nada responde a este equipo.</translation>
    </message>
    <message>
        <source>Your address could not be hidden, so the call was not made.</source>
        <translation>No se pudo ocultar tu dirección, así que no se hizo la llamada.</translation>
    </message>
    <message>
        <source>Nobody could be asked for that name just now.</source>
        <translation>Ahora mismo no se pudo preguntar a nadie por ese nombre.</translation>
    </message>
    <message>
        <source>This computer&apos;s date or time seems to be wrong by about %1 h.</source>
        <translation>La fecha u hora de este equipo parece errónea en unas %1 h.</translation>
    </message>
    <message>
        <source>You can hear them, but they cannot hear you.</source>
        <translation>Tú les oyes, pero no te oyen a ti.</translation>
    </message>
    <message>
        <source>Their voice is not getting through to you.</source>
        <translation>Su voz no te está llegando.</translation>
    </message>
    <message>
        <source>The call was answered, but they could not hear you.</source>
        <translation>La llamada se contestó, pero no te oían.</translation>
    </message>
    <message>
        <source>The call was answered, but their voice did not get through.</source>
        <translation>La llamada se contestó, pero su voz no llegó.</translation>
    </message>
    <message>
        <source>This link is not a person&apos;s invitation.</source>
        <translation>Este enlace no es la invitación de una persona.</translation>
    </message>
    <message>
        <source>A contact&apos;s name cannot be a link or an ID.</source>
        <translation>El nombre de un contacto no puede ser un enlace ni un ID.</translation>
    </message>
    <message>
        <source>%1 is not a person, so there is no %2 to find there.</source>
        <translation>%1 no es una persona, así que allí no hay ningún %2.</translation>
    </message>
    <message>
        <source>That ID is cut short, mistyped or not one of Sotto&apos;s.</source>
        <translation>Ese ID está cortado, mal escrito o no es de Sotto.</translation>
    </message>
    <message>
        <source>Another program has TCP port %1, so calls may fail on some networks.</source>
        <translation>Otro programa ocupa el puerto TCP %1, así que las llamadas pueden fallar en algunas redes.</translation>
    </message>
    <message>
        <source>Spoken invitations need the public meeting place, which is off.</source>
        <translation>Las invitaciones habladas necesitan el punto de encuentro público, que está apagado.</translation>
    </message>
    <message>
        <source>That picture has more than 250 megapixels.</source>
        <translation>Esa imagen tiene más de 250 megapíxeles.</translation>
    </message>
    <message>
        <source>That file was not found.</source>
        <translation>No se encontró ese archivo.</translation>
    </message>
    <message>
        <source>That file could not be read as a JPEG or PNG picture.</source>
        <translation>No se pudo leer ese archivo como imagen JPEG o PNG.</translation>
    </message>
    <message>
        <source>This build of Sotto cannot make photos.</source>
        <translation>Esta versión de Sotto no puede crear fotos.</translation>
    </message>
    <message>
        <source>The other phone has been found.</source>
        <translation>Se ha encontrado el otro teléfono.</translation>
    </message>
    <message>
        <source>The other phone is on, but your two networks let no call through. Try another network, or have one of you ask the router to let calls in.</source>
        <translation>El otro teléfono está encendido, pero vuestras dos redes no dejan pasar la llamada. Prueba otra red, o que uno de los dos pida al router que deje entrar llamadas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a word of an invitation; ask them to spell it.</source>
        <translation>«%1» no es una palabra de una invitación; pide que te la deletreen.</translation>
    </message>
    <message>
        <source>An invitation has eight words, and this has %1.</source>
        <translation>Una invitación tiene ocho palabras, y aquí hay %1.</translation>
    </message>
    <message>
        <source>No invitation has these words; check them and their order, or ask for new ones.</source>
        <translation>Ninguna invitación tiene estas palabras; revísalas junto con su orden, o pide otras.</translation>
    </message>
    <message>
        <source>These words are more than a day old; ask for new ones.</source>
        <translation>Estas palabras tienen más de un día; pide otras.</translation>
    </message>
    <message>
        <source>The invitation could not be left at the meeting place; try again, or send the link.</source>
        <translation>No se pudo dejar la invitación en el punto de encuentro; inténtalo de nuevo o envía el enlace.</translation>
    </message>
    <message>
        <source>A spoken invitation needs the rendezvous, which is off.</source>
        <translation>Una invitación hablada necesita el punto de encuentro, que está apagado.</translation>
    </message>
    <message>
        <source>A spoken invitation would show your address, which is hidden; use a link instead.</source>
        <translation>Una invitación hablada mostraría tu dirección, que está oculta; usa un enlace.</translation>
    </message>
    <message>
        <source>A photo can have at most 24 kB.</source>
        <translation>Una foto puede tener como máximo 24 kB.</translation>
    </message>
    <message>
        <source>The public meeting place is turned off.</source>
        <translation>El punto de encuentro público está desactivado.</translation>
    </message>
    <message>
        <source>The meeting place&apos;s first addresses were looked up.</source>
        <translation>Se encontraron las primeras direcciones del punto de encuentro.</translation>
    </message>
    <message>
        <source>None of the meeting place&apos;s first addresses could be looked up. Check that this computer is on the internet.</source>
        <translation>No se encontró ninguna de las primeras direcciones del punto de encuentro. Comprueba que este equipo tenga internet.</translation>
    </message>
    <message>
        <source>The meeting place&apos;s names lead into a private network. You may have to sign in to this network first.</source>
        <translation>Los nombres del punto de encuentro llevan a una red privada. Quizá debas iniciar sesión primero en esta red.</translation>
    </message>
    <message>
        <source>The meeting place answers, and this phone listens for calls there.</source>
        <translation>El punto de encuentro responde, y este teléfono espera llamadas allí.</translation>
    </message>
    <message>
        <source>No way into the meeting place is known.</source>
        <translation>No se conoce ningún camino al punto de encuentro.</translation>
    </message>
    <message>
        <source>Nothing at the meeting place answers. This network may block UDP, or want you to sign in.</source>
        <translation>Nada responde en el punto de encuentro. Puede que esta red bloquee UDP o pida iniciar sesión.</translation>
    </message>
    <message>
        <source>The meeting place answers, but takes no notes.</source>
        <translation>El punto de encuentro responde, pero no acepta notas.</translation>
    </message>
    <message>
        <source>The router is not asked to let calls in.</source>
        <translation>No se pide al router que deje entrar llamadas.</translation>
    </message>
    <message>
        <source>The router shows each computer another port, but the forwarded port lets calls in.</source>
        <translation>El router muestra un puerto distinto a cada equipo, pero el puerto reenviado deja entrar llamadas.</translation>
    </message>
    <message>
        <source>The router shows each computer another port, so calls get through only if the other person&apos;s router lets them in.</source>
        <translation>El router muestra un puerto distinto a cada equipo, así que las llamadas solo pasan si el router de la otra persona las deja entrar.</translation>
    </message>
    <message>
        <source>There is nothing to send: the text is empty.</source>
        <translation>No hay nada que enviar: el texto está vacío.</translation>
    </message>
    <message>
        <source>A text has at most 4,000 characters, and this one has %1.</source>
        <translation>Un texto tiene como máximo 4000 caracteres, y este tiene %1.</translation>
    </message>
    <message>
        <source>The text is not valid UTF-8.</source>
        <translation>El texto no es UTF-8 válido.</translation>
    </message>
    <message>
        <source>There is nothing to send: the recording is empty.</source>
        <translation>No hay nada que enviar: la grabación está vacía.</translation>
    </message>
    <message>
        <source>A voice message lasts at most three minutes.</source>
        <translation>Un mensaje de voz dura como máximo tres minutos.</translation>
    </message>
    <message>
        <source>200 messages wait for this person already. Delete some, or wait until they have arrived.</source>
        <translation>Ya hay 200 mensajes en espera para esta persona. Elimina algunos o espera a que lleguen.</translation>
    </message>
    <message>
        <source>There is no room for more messages. Delete some old ones first.</source>
        <translation>No hay sitio para más mensajes. Elimina antes algunos antiguos.</translation>
    </message>
    <message>
        <source>There is no such message.</source>
        <translation>Ese mensaje no existe.</translation>
    </message>
    <message>
        <source>That message has not arrived yet.</source>
        <translation>Ese mensaje aún no ha llegado.</translation>
    </message>
    <message>
        <source>The file %1 exists, so it was not replaced; choose another name.</source>
        <translation>El archivo %1 ya existe y no se ha reemplazado; elige otro nombre.</translation>
    </message>
    <message>
        <source>This person was removed from your contacts.</source>
        <translation>Esta persona se quitó de tus contactos.</translation>
    </message>
    <message>
        <source>You have blocked this person.</source>
        <translation>Has bloqueado a esta persona.</translation>
    </message>
    <message>
        <source>This person has given up that identity.</source>
        <translation>Esta persona ha abandonado esa identidad.</translation>
    </message>
    <message>
        <source>Their Sotto has no room for more messages.</source>
        <translation>Su Sotto no tiene sitio para más mensajes.</translation>
    </message>
    <message>
        <source>They have not added you as a contact yet.</source>
        <translation>Aún no te ha añadido como contacto.</translation>
    </message>
    <message>
        <source>Their Sotto takes no messages. It may need an update.</source>
        <translation>Su Sotto no acepta mensajes. Puede que necesite una actualización.</translation>
    </message>
    <message>
        <source>It did not ring: the call did not get through to your computer.</source>
        <translation>No sonó: tu equipo no estaba disponible.</translation>
    </message>
    <message>
        <source>Voice messages can be recorded and played once the call is over.</source>
        <translation>Los mensajes de voz se pueden grabar y reproducir cuando acabe la llamada.</translation>
    </message>
    <message>
        <source>There is no speaker to play it on. Check the sound settings.</source>
        <translation>No hay altavoz para reproducirlo. Revisa los ajustes de sonido.</translation>
    </message>
    <message>
        <source>Nothing was recorded. Check the microphone in the sound settings.</source>
        <translation>No se grabó nada. Revisa el micrófono en los ajustes de sonido.</translation>
    </message>
    <message>
        <source>It was to be sent with your address hidden, and the Sotto that runs now does not hide it.</source>
        <translation>Debía enviarse con tu dirección oculta, y el Sotto que se ejecuta ahora no la oculta.</translation>
    </message>
    <message>
        <source>Sotto has stopped sending it. It may have been left for them before that, and may still arrive.</source>
        <translation>Sotto ha dejado de enviarlo. Puede que ya se lo hubiera dejado y que aún llegue.</translation>
    </message>
    <message>
        <source>The sender is no longer sending it.</source>
        <translation>El remitente ya no lo envía.</translation>
    </message>
    <message>
        <source>It was a group call.</source>
        <translation>Fue una llamada de grupo.</translation>
    </message>
    <message>
        <source>A call has at most eight people.</source>
        <translation>Una llamada tiene como máximo ocho personas.</translation>
    </message>
    <message>
        <source>Their Sotto has no group calls. It needs an update.</source>
        <translation>Su Sotto no tiene llamadas de grupo. Necesita una actualización.</translation>
    </message>
    <message>
        <source>The Sotto of %1 has no group calls. It needs an update.</source>
        <translation>El Sotto de %1 no tiene llamadas de grupo. Necesita una actualización.</translation>
    </message>
    <message>
        <source>They are in the call already, or are being rung.</source>
        <translation>Ya está en la llamada, o se le está llamando.</translation>
    </message>
    <message>
        <source>%1 was not added. %2</source>
        <translation>No se añadió a %1. %2</translation>
    </message>
    <message>
        <source>That can be done once the call has been answered.</source>
        <translation>Eso se puede hacer cuando contesten la llamada.</translation>
    </message>
    <message>
        <source>A hidden call cannot be merged with another.</source>
        <translation>Una llamada oculta no se puede unir a otra.</translation>
    </message>
    <message>
        <source>The call has been merged with your other call.</source>
        <translation>La llamada se ha unido a tu otra llamada.</translation>
    </message>
    <message>
        <source>You have handed the call on.</source>
        <translation>Has pasado la llamada.</translation>
    </message>
    <message>
        <source>Everyone else has left.</source>
        <translation>Todos los demás se han ido.</translation>
    </message>
    <message>
        <source>You were removed from the call.</source>
        <translation>Te han quitado de la llamada.</translation>
    </message>
    <message>
        <source>Only the one who brought them, or who started the call, can remove them.</source>
        <translation>Solo quien la trajo o quien inició la llamada puede quitar a esa persona.</translation>
    </message>
    <message>
        <source>That call is over, or does not let you back in.</source>
        <translation>Esa llamada ha terminado o no te deja volver.</translation>
    </message>
    <message>
        <source>Sotto goes on passing the call between the others, without hearing it. Keep it open until they have finished.</source>
        <translation>Sotto sigue pasando la llamada entre los demás, sin oírla. Mantenlo abierto hasta que terminen.</translation>
    </message>
    <message>
        <source>A group needs a name that no contact has.</source>
        <translation>Un grupo necesita un nombre que no tenga ningún contacto.</translation>
    </message>
    <message>
        <source>A group has two to seven of your contacts.</source>
        <translation>Un grupo tiene de dos a siete de tus contactos.</translation>
    </message>
    <message>
        <source>You can save at most 200 groups.</source>
        <translation>Puedes guardar como máximo 200 grupos.</translation>
    </message>
    <message>
        <source>You have no group named %1.</source>
        <translation>No tienes ningún grupo llamado %1.</translation>
    </message>
    <message>
        <source>The call was taken on another of your computers.</source>
        <translation>La llamada se atendió en otro de tus equipos.</translation>
    </message>
    <message>
        <source>The call has moved to another of your computers.</source>
        <translation>La llamada ha pasado a otro de tus equipos.</translation>
    </message>
    <message>
        <source>None of your other computers has a call that can be moved.</source>
        <translation>Ninguno de tus otros equipos tiene una llamada que se pueda traer.</translation>
    </message>
    <message>
        <source>The call could not be moved here.</source>
        <translation>No se pudo traer la llamada aquí.</translation>
    </message>
    <message>
        <source>That computer has been removed by its owner, so the call was ended.</source>
        <translation>Su dueño ha quitado ese equipo, así que se terminó la llamada.</translation>
    </message>
    <message>
        <source>This computer is no longer one of yours, so it can neither call nor be called; link it again, or enter your recovery code.</source>
        <translation>Este equipo ya no es uno de los tuyos, así que no puede llamar ni recibir llamadas; vincúlalo de nuevo o introduce tu código de recuperación.</translation>
    </message>
    <message>
        <source>This computer has not yet found the one that it is to join; keep both on, and let both be reached from other networks.</source>
        <translation>Este equipo aún no ha encontrado aquel al que debe unirse; mantén ambos encendidos y accesibles desde otras redes.</translation>
    </message>
    <message>
        <source>Only your main computer can do that; to make this one the main computer, enter your recovery code.</source>
        <translation>Solo tu equipo principal puede hacerlo; para que este sea el principal, introduce tu código de recuperación.</translation>
    </message>
    <message>
        <source>You can have five computers; remove one first.</source>
        <translation>Puedes tener cinco equipos; quita uno primero.</translation>
    </message>
    <message>
        <source>None of your computers is called %1.</source>
        <translation>Ninguno de tus equipos se llama %1.</translation>
    </message>
    <message>
        <source>A computer cannot remove itself; choose one of the others.</source>
        <translation>Un equipo no puede quitarse a sí mismo; elige uno de los otros.</translation>
    </message>
    <message>
        <source>Computers cannot be linked while your address is hidden.</source>
        <translation>No se pueden vincular equipos mientras tu dirección está oculta.</translation>
    </message>
    <message>
        <source>This computer is one of yours already.</source>
        <translation>Este equipo ya es uno de los tuyos.</translation>
    </message>
    <message>
        <source>That is not a linking code, which has twelve letters and digits in three groups.</source>
        <translation>Eso no es un código de vinculación, que tiene doce letras y cifras en tres grupos.</translation>
    </message>
    <message>
        <source>The code was wrong, and can no longer be used; start again with a new one.</source>
        <translation>El código era incorrecto y ya no sirve; empieza de nuevo con otro.</translation>
    </message>
    <message>
        <source>Nobody entered the code in time; start again with a new one.</source>
        <translation>Nadie introdujo el código a tiempo; empieza de nuevo con otro.</translation>
    </message>
    <message>
        <source>No computer is showing that code; check it, and that the two are on one network or can both be reached from outside.</source>
        <translation>Ningún equipo muestra ese código; revísalo, y comprueba que ambos están en la misma red o son accesibles desde fuera.</translation>
    </message>
    <message>
        <source>The words were not confirmed, so nothing was linked.</source>
        <translation>No se confirmaron las palabras, así que no se vinculó nada.</translation>
    </message>
    <message>
        <source>The other computer stopped answering; start again with a new code.</source>
        <translation>El otro equipo dejó de responder; empieza de nuevo con otro código.</translation>
    </message>
    <message>
        <source>The computer of %1 used to protect calls from quantum computers, and no longer does; ask them whether they have changed to an older Sotto.</source>
        <translation>El equipo de %1 protegía las llamadas de los ordenadores cuánticos y ya no lo hace; pregúntale si ha cambiado a un Sotto más antiguo.</translation>
    </message>
    <message>
        <source>Your computer %1 used to protect what it sends from quantum computers, and no longer does; update Sotto there, or link it again.</source>
        <translation>Tu equipo %1 protegía lo que envía de los ordenadores cuánticos y ya no lo hace; actualiza Sotto allí o vincúlalo de nuevo.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Add %1 to your contacts</source>
        <translation>Añadir a %1 a tus contactos</translation>
    </message>
    <message>
        <source>Contacts can always call you, and see when you are online.</source>
        <translation>Tus contactos siempre pueden llamarte y ver cuándo estás en línea.</translation>
    </message>
    <message>
        <source>Your name for them</source>
        <translation>Nombre que le das</translation>
    </message>
    <message>
        <source>Add contact</source>
        <translation>Añadir contacto</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar a %1</translation>
    </message>
    <message>
        <source>This contact is shared, so others can look the new name up.</source>
        <translation>Este contacto está compartido, así que otros pueden consultar el nuevo nombre.</translation>
    </message>
    <message>
        <source>Only you see this name.</source>
        <translation>Solo tú ves este nombre.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Eliminar a %1?</translation>
    </message>
    <message>
        <source>To call them again you will need their invitation. They can still call you with yours, unless you block them.</source>
        <translation>Para volver a llamarle necesitarás su invitación. Aún podrá llamarte con la tuya, salvo que bloquees a esta persona.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Block %1?</source>
        <translation>¿Bloquear a %1?</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Import contacts</source>
        <translation>Importar contactos</translation>
    </message>
    <message>
        <source>From a vCard file. Each card that holds a Sotto invitation becomes a contact.</source>
        <translation>Desde un archivo vCard. Cada tarjeta con una invitación de Sotto se convierte en un contacto.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>vCard files (*.vcf *.vcard)</source>
        <translation>Archivos vCard (*.vcf *.vcard)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Export contacts</source>
        <translation>Exportar contactos</translation>
    </message>
    <message>
        <source>As a vCard file. Whoever has it can call your contacts.</source>
        <translation>Como archivo vCard. Quien lo tenga podrá llamar a tus contactos.</translation>
    </message>
    <message>
        <source>Sotto contacts</source>
        <translation>Contactos de Sotto</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Clear recent calls?</source>
        <translation>¿Borrar las llamadas recientes?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Replace your invitation?</source>
        <translation>¿Reemplazar tu invitación?</translation>
    </message>
    <message>
        <source>The old one will no longer ring. Your contacts can still call you. Your recovery code changes too, so write the new one down.</source>
        <translation>La anterior ya no servirá para llamarte. Tus contactos podrán seguir llamándote. Tu código de recuperación también cambia, así que anota el nuevo.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>You have a new invitation.</source>
        <translation>Tienes una invitación nueva.</translation>
    </message>
    <message>
        <source>Choose a passphrase.</source>
        <translation>Elige una contraseña.</translation>
    </message>
    <message>
        <source>The two passphrases differ.</source>
        <translation>Las contraseñas no coinciden.</translation>
    </message>
    <message>
        <source>Choose a passphrase</source>
        <translation>Elige una contraseña</translation>
    </message>
    <message>
        <source>Sotto will ask for it at each start, and calls cannot ring until then. Nobody can reset it: if you forget it, only a backup or your recovery code helps.</source>
        <translation>Sotto la pedirá en cada inicio y, hasta entonces, no sonarán las llamadas. Nadie puede restablecerla: si la olvidas, solo servirá una copia de seguridad o tu código de recuperación.</translation>
    </message>
    <message>
        <source>New passphrase</source>
        <translation>Nueva contraseña</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Repítela</translation>
    </message>
    <message>
        <source>Set passphrase</source>
        <translation>Guardar contraseña</translation>
    </message>
    <message>
        <source>Your passphrase is set.</source>
        <translation>Se guardó tu contraseña.</translation>
    </message>
    <message>
        <source>Current passphrase</source>
        <translation>Contraseña actual</translation>
    </message>
    <message>
        <source>Remove the passphrase?</source>
        <translation>¿Quitar la contraseña?</translation>
    </message>
    <message>
        <source>Anyone who can read this computer&apos;s files could then pose as you.</source>
        <translation>Cualquiera que pueda leer los archivos de este equipo podría hacerse pasar por ti.</translation>
    </message>
    <message>
        <source>This gives away your identity, so it needs your passphrase.</source>
        <translation>Esto da acceso a tu identidad, así que requiere tu contraseña.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Sotto backup %1</source>
        <translation>Copia de Sotto %1</translation>
    </message>
    <message>
        <source>Make a backup</source>
        <translation>Crear una copia de seguridad</translation>
    </message>
    <message>
        <source>One encrypted file with your identities, contacts, records and calls. Keep it away from this computer. Nobody can reset its passphrase.</source>
        <translation>Un archivo cifrado con tus identidades, contactos, registros y llamadas. Guárdalo fuera de este equipo. Nadie puede restablecer su contraseña.</translation>
    </message>
    <message>
        <source>Passphrase for the backup</source>
        <translation>Contraseña para la copia</translation>
    </message>
    <message>
        <source>Sotto backups (*.sotto)</source>
        <translation>Copias de seguridad de Sotto (*.sotto)</translation>
    </message>
    <message>
        <source>Save backup</source>
        <translation>Guardar copia</translation>
    </message>
    <message>
        <source>Your backup is saved.</source>
        <translation>Se guardó tu copia de seguridad.</translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation>Tu código de recuperación</translation>
    </message>
    <message>
        <source>It brings back this identity, so that your contacts can call you, but not your contacts or calls. Whoever has it can pose as you.</source>
        <translation>Recupera esta identidad para que tus contactos puedan llamarte, pero no recupera tus contactos ni tus llamadas. Quien lo tenga puede hacerse pasar por ti.</translation>
    </message>
    <message>
        <source>Write it down, and keep it safe</source>
        <translation>Anótalo y guárdalo en un lugar seguro</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>The backup&apos;s passphrase</source>
        <translation>Contraseña de la copia</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Enter your recovery code</source>
        <translation>Introduce tu código de recuperación</translation>
    </message>
    <message>
        <source>This brings back your identity, but not your contacts or calls.</source>
        <translation>Esto recupera tu identidad, pero no tus contactos ni tus llamadas.</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>Código de recuperación</translation>
    </message>
    <message>
        <source>Your identity is restored.</source>
        <translation>Se restauró tu identidad.</translation>
    </message>
    <message>
        <source>This brings back your identity, contacts and calls. People whom you have removed here stay removed.</source>
        <translation>Esto recupera tu identidad, contactos y llamadas. Las personas que eliminaste aquí siguen eliminadas.</translation>
    </message>
    <message>
        <source>others: %L1</source>
        <translation>otros: %L1</translation>
    </message>
    <message>
        <source>The backup lets in %1. If you removed or blocked any of them after it was made, do that again.</source>
        <translation>La copia deja entrar a %1. Si eliminaste o bloqueaste a alguien después de hacerla, vuelve a hacerlo.</translation>
    </message>
    <message>
        <source>Still removed: %1.</source>
        <translation>Siguen eliminados: %1.</translation>
    </message>
    <message>
        <source>Your invitation of that time rings here. If you replaced it later, replace it again under Settings, Privacy.</source>
        <translation>Tu invitación de entonces suena aquí. Si la reemplazaste después, vuelve a hacerlo en Ajustes, Privacidad.</translation>
    </message>
    <message>
        <source>Privacy settings, such as Hide my address, were not restored.</source>
        <translation>No se restauraron los ajustes de privacidad, como «Ocultar mi dirección».</translation>
    </message>
    <message>
        <source>Who can call you now</source>
        <translation>Quién puede llamarte ahora</translation>
    </message>
    <message>
        <source>Verify %1</source>
        <translation>Verificar a %1</translation>
    </message>
    <message>
        <source>Mark as not verified</source>
        <translation>Marcar como no verificado</translation>
    </message>
    <message>
        <source>They are the same</source>
        <translation>Son iguales</translation>
    </message>
    <message>
        <source>Compare these digits with theirs, in person. If they are the same, nobody stands between you. During a call, three words will do.</source>
        <translation>Compara estos dígitos con los suyos, en persona. Si son iguales, no hay nadie entre vosotros. Durante una llamada bastan tres palabras.</translation>
    </message>
    <message>
        <source>Safety number</source>
        <translation>Número de seguridad</translation>
    </message>
    <message>
        <source>Ask them to press Verify too, and read the words to each other. If you know their voice and the words are the same, nobody stands between you.</source>
        <translation>Pídele que pulse también Verificar y leeos las palabras. Si conoces su voz y las palabras son iguales, no hay nadie entre vosotros.</translation>
    </message>
    <message>
        <source>The words of this call</source>
        <translation>Las palabras de esta llamada</translation>
    </message>
    <message>
        <source>Your backup is restored.</source>
        <translation>Tu copia de seguridad está restaurada.</translation>
    </message>
    <message>
        <source>If they differ, say nothing private, remove the contact, and get a new invitation in another way.</source>
        <translation>Si difieren, no digas nada privado, quita el contacto y consigue otra invitación por otra vía.</translation>
    </message>
    <message>
        <source>Their calls will not ring or be listed, their messages will not arrive, and they will not see you online.</source>
        <translation>Sus llamadas no sonarán ni se anotarán, sus mensajes no llegarán y no te verá en línea.</translation>
    </message>
    <message>
        <source>Only your main computer can show it. This one holds no more than its own key.</source>
        <translation>Solo tu equipo principal puede mostrarlo. Este solo tiene su propia clave.</translation>
    </message>
    <message>
        <source>The computer that you used before</source>
        <translation>El equipo que usabas antes</translation>
    </message>
    <message>
        <source>Replace it, and cut off any linked to it</source>
        <translation>Sustituirlo y desconectar los vinculados</translation>
    </message>
    <message>
        <source>Keep it, and ring on both</source>
        <translation>Conservarlo y que suenen ambos</translation>
    </message>
</context>
<context>
    <name>ReachCards</name>
    <message>
        <source>This network only</source>
        <translation>Solo esta red</translation>
    </message>
    <message>
        <source>Anyone, confirmed</source>
        <translation>Todos, confirmado</translation>
    </message>
    <message>
        <source>A way in from the internet has been tried, and it works.</source>
        <translation>Se probó una vía de entrada desde internet y funciona.</translation>
    </message>
    <message>
        <source>Passed on today: %1 of at most %2. Connections now: %L3.</source>
        <translation>Retransmitido hoy: %1 de un máximo de %2. Conexiones ahora: %L3.</translation>
    </message>
    <message>
        <source>Look for contacts on my network</source>
        <translation>Buscar contactos en mi red</translation>
    </message>
    <message>
        <source>Others on it can tell that Sotto runs here, but not who you are.</source>
        <translation>Otros en la red pueden saber que aquí se usa Sotto, pero no quién eres.</translation>
    </message>
    <message>
        <source>Ask my router to let calls in</source>
        <translation>Pedir a mi router que deje entrar llamadas</translation>
    </message>
    <message>
        <source>The router lists an opening for Sotto until you quit.</source>
        <translation>El router muestra un puerto abierto para Sotto hasta que sales.</translation>
    </message>
    <message>
        <source>Use a public meeting place</source>
        <translation>Usar un punto de encuentro público</translation>
    </message>
    <message>
        <source>Their owners see your address and whom you call, but cannot listen.</source>
        <translation>Sus dueños ven tu dirección y a quién llamas, pero no pueden escuchar.</translation>
    </message>
    <message>
        <source>Pass on calls for my contacts</source>
        <translation>Retransmitir llamadas de mis contactos</translation>
    </message>
    <message>
        <source>Uses up to 500 MB a day. You cannot listen; those they invite see your address.</source>
        <translation>Usa hasta 500 MB al día. No puedes escuchar; las personas a las que inviten ven tu dirección.</translation>
    </message>
    <message numerus="yes">
        <source>Passing on %Ln connection(s) for contacts</source>
        <translation>
            <numerusform>Retransmitiendo %Ln conexión de contactos</numerusform>
            <numerusform>Retransmitiendo %Ln conexiones de contactos</numerusform>
        </translation>
    </message>
    <message>
        <source>For now, this works only for people on your own network.</source>
        <translation>Por ahora, esto solo funciona con personas de tu propia red.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Your address is hidden</source>
        <translation>Tu dirección está oculta</translation>
    </message>
    <message>
        <source>You are offline</source>
        <translation>Estás sin conexión</translation>
    </message>
    <message>
        <source>Leaves sealed notes and your public names on the BitTorrent network. Strangers there see your address, and your provider sees BitTorrent traffic. No files are shared.</source>
        <translation>Deja notas selladas y tus nombres públicos en la red BitTorrent. Allí los desconocidos ven tu dirección, y tu proveedor ve tráfico de BitTorrent. No se comparten archivos.</translation>
    </message>
    <message>
        <source>Anyone you invite</source>
        <translation>Cualquiera que invites</translation>
    </message>
    <message>
        <source>Nobody can call you</source>
        <translation>Nadie puede llamarte</translation>
    </message>
    <message>
        <source>Your address is hidden, and too few helper computers answer, so no call can come or go. Add some under Advanced, or show your address again under Privacy.</source>
        <translation>Tu dirección está oculta y responden muy pocos equipos auxiliares, así que no hay llamadas. Añade alguno en Avanzado, o vuelve a mostrar tu dirección en Privacidad.</translation>
    </message>
    <message>
        <source>Your address is hidden, and calls come only through your helper computers.</source>
        <translation>Tu dirección está oculta, y las llamadas solo llegan por tus equipos auxiliares.</translation>
    </message>
    <message>
        <source>Calls from other homes should get through. Some mobile and office networks let none in.</source>
        <translation>Las llamadas desde otras casas deberían llegar. Algunas redes móviles y de oficina no dejan entrar ninguna.</translation>
    </message>
    <message>
        <source>The public meeting place has not answered yet. If this lasts, you are offline or your network blocks it.</source>
        <translation>El punto de encuentro público aún no ha respondido. Si sigue así, estás sin conexión o tu red lo bloquea.</translation>
    </message>
    <message>
        <source>Sotto has no server, so nothing leads other networks to you yet. Use the public meeting place.</source>
        <translation>Sotto no tiene servidor, así que nada lleva aún a otras redes hasta ti. Usa el punto de encuentro público.</translation>
    </message>
    <message>
        <source>Who can call you</source>
        <translation>Quién puede llamarte</translation>
    </message>
    <message>
        <source>Use the helper computers that came with Sotto</source>
        <translation>Usar los equipos auxiliares incluidos con Sotto</translation>
    </message>
    <message>
        <source>Ready for calls</source>
        <translation>Listo para llamadas</translation>
    </message>
    <message>
        <source>Who can call you: %1</source>
        <translation>Quién puede llamarte: %1</translation>
    </message>
    <message>
        <source>Your address is hidden, and nobody can call you until enough helper computers answer.</source>
        <translation>Tu dirección está oculta, y nadie puede llamarte hasta que respondan suficientes equipos auxiliares.</translation>
    </message>
</context>
<context>
    <name>ReportFacts</name>
    <message>
        <source>Mouth to ear</source>
        <translation>De boca a oído</translation>
    </message>
    <message>
        <source>%1, here</source>
        <translation>%1, aquí</translation>
    </message>
    <message>
        <source>%1, there</source>
        <translation>%1, allí</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Being tried</source>
        <translation>En prueba</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>De reserva</translation>
    </message>
    <message>
        <source>them</source>
        <translation>la otra persona</translation>
    </message>
    <message>
        <source>relay %L1</source>
        <translation>repetidor %L1</translation>
    </message>
    <message>
        <source>You to %1</source>
        <translation>De ti a %1</translation>
    </message>
    <message>
        <source>Relay %L1 to %2</source>
        <translation>De repetidor %L1 a %2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>%1 at set-up</source>
        <translation>%1 al conectar</translation>
    </message>
    <message>
        <source>As a relay or the other phone told it when this connection was made.</source>
        <translation>Según lo indicó un repetidor o el otro teléfono al establecer esta conexión.</translation>
    </message>
    <message>
        <source>%1 kbit/s</source>
        <translation>%1 kbit/s</translation>
    </message>
    <message>
        <source>%1 ppm</source>
        <translation>%1 ppm</translation>
    </message>
    <message>
        <source>R %L1, MOS %L2</source>
        <translation>R %L1, MOS %L2</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Recibidos</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidos</translation>
    </message>
    <message>
        <source>Packets that never came.</source>
        <translation>Paquetes que nunca llegaron.</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Tardíos</translation>
    </message>
    <message>
        <source>Came after their time to be played.</source>
        <translation>Llegaron cuando ya debían haberse reproducido.</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>Reparados</translation>
    </message>
    <message>
        <source>Played from a copy.</source>
        <translation>Reproducidos a partir de una copia.</translation>
    </message>
    <message>
        <source>Concealed</source>
        <translation>Ocultados</translation>
    </message>
    <message>
        <source>Stretches of 10 ms that had to be made up.</source>
        <translation>Tramos de 10 ms que hubo que sintetizar.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Jitter</translation>
    </message>
    <message>
        <source>The mean change in transit from one packet to the next.</source>
        <translation>Variación media del tiempo de tránsito entre un paquete y el siguiente.</translation>
    </message>
    <message>
        <source>Buffer target</source>
        <translation>Objetivo del búfer</translation>
    </message>
    <message>
        <source>How long the jitter buffer means to hold a typical packet.</source>
        <translation>Cuánto tiempo prevé el búfer de jitter retener un paquete típico.</translation>
    </message>
    <message>
        <source>Bit rate</source>
        <translation>Tasa de bits</translation>
    </message>
    <message>
        <source>With all headers.</source>
        <translation>Con todas las cabeceras.</translation>
    </message>
    <message>
        <source>Of it, overhead</source>
        <translation>De ella, sobrecarga</translation>
    </message>
    <message>
        <source>Headers, encryption and repair.</source>
        <translation>Cabeceras, cifrado y reparación.</translation>
    </message>
    <message>
        <source>Clock drift</source>
        <translation>Deriva del reloj</translation>
    </message>
    <message>
        <source>How much faster the speaker&apos;s sound card runs than the listener&apos;s.</source>
        <translation>Cuánto más rápido va la tarjeta de sonido de quien habla que la de quien escucha.</translation>
    </message>
    <message>
        <source>E-model, an estimate</source>
        <translation>Modelo E, estimación</translation>
    </message>
    <message>
        <source>Worked out from delay, bit rate and concealment, not from the sound. R goes up to 148, MOS to 4.5.</source>
        <translation>Se calcula a partir del retardo, la tasa de bits y la ocultación, no del sonido. R llega hasta 148 y MOS hasta 4,5.</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>%1 hasta ahora</translation>
    </message>
    <message>
        <source>ended here, after %1</source>
        <translation>terminó aquí, tras %1</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>no se llegó</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>not answering</source>
        <translation>no responde</translation>
    </message>
    <message>
        <source>relay, %1 %2</source>
        <translation>repetidor, %1 %2</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>Túneles</translation>
    </message>
    <message numerus="yes">
        <source>%Ln channel(s)</source>
        <translation>
            <numerusform>%Ln canal</numerusform>
            <numerusform>%Ln canales</numerusform>
        </translation>
    </message>
    <message>
        <source>opening</source>
        <translation>abriendo</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Tráfico</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Enviados</translation>
    </message>
    <message>
        <source>Relayed</source>
        <translation>Retransmitidos</translation>
    </message>
    <message>
        <source>Bad packets</source>
        <translation>Paquetes erróneos</translation>
    </message>
    <message>
        <source>Dropped from queues</source>
        <translation>Descartados de las colas</translation>
    </message>
    <message>
        <source>%1, in the circuit</source>
        <translation>%1, en el circuito</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>The time in which no voice arrived at all.</source>
        <translation>El tiempo en que no llegó nada de voz.</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>Echo removed</source>
        <translation>Eco eliminado</translation>
    </message>
    <message>
        <source>By how much your loudspeaker&apos;s sound was lately lowered in your microphone&apos;s.</source>
        <translation>Cuánto se ha reducido últimamente el sonido de tu altavoz en el de tu micrófono.</translation>
    </message>
    <message>
        <source>Noise removed</source>
        <translation>Ruido eliminado</translation>
    </message>
    <message>
        <source>By how much the noise in your pauses was lately lowered.</source>
        <translation>Cuánto se ha reducido últimamente el ruido en tus pausas.</translation>
    </message>
</context>
<context>
    <name>Somebody</name>
    <message>
        <source>Unknown person</source>
        <translation>Persona desconocida</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>They have revoked this identity. Ask them for a new invitation.</source>
        <translation>Esta persona revocó esta identidad. Pídele una invitación nueva.</translation>
    </message>
    <message>
        <source>Verified contact</source>
        <translation>Contacto verificado</translation>
    </message>
    <message>
        <source>Contact, not yet verified</source>
        <translation>Contacto aún sin verificar</translation>
    </message>
    <message>
        <source>Careful: this is not your contact of the same name.</source>
        <translation>Cuidado: no es tu contacto del mismo nombre.</translation>
    </message>
    <message>
        <source>Not in your contacts</source>
        <translation>No está en tus contactos</translation>
    </message>
    <message>
        <source>Not in your contacts. They chose this name themselves.</source>
        <translation>No está en tus contactos. Este nombre lo eligió esa persona.</translation>
    </message>
</context>
<context>
    <name>StageText</name>
    <message>
        <source>Capture</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Processing</source>
        <translation>Procesamiento</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>Entramado</translation>
    </message>
    <message>
        <source>Encode</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Tunnel seal</source>
        <translation>Sellar túnel</translation>
    </message>
    <message>
        <source>Link seal</source>
        <translation>Sellar enlace</translation>
    </message>
    <message>
        <source>Send queue</source>
        <translation>Cola de envío</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Link open</source>
        <translation>Abrir enlace</translation>
    </message>
    <message>
        <source>Tunnel open</source>
        <translation>Abrir túnel</translation>
    </message>
    <message>
        <source>Jitter buffer</source>
        <translation>Búfer de jitter</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>Decodificación</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Reproducción</translation>
    </message>
    <message>
        <source>From the microphone into Sotto</source>
        <translation>Del micrófono a Sotto</translation>
    </message>
    <message>
        <source>Removing echo and noise, and evening out loudness</source>
        <translation>Eliminar el eco y el ruido, y nivelar el volumen</translation>
    </message>
    <message>
        <source>Waiting for enough sound to fill a packet</source>
        <translation>Esperar a que haya sonido suficiente para llenar un paquete</translation>
    </message>
    <message>
        <source>Compressing the sound</source>
        <translation>Comprimir el sonido</translation>
    </message>
    <message>
        <source>Encrypting it for the listener alone</source>
        <translation>Cifrarlo solo para quien escucha</translation>
    </message>
    <message>
        <source>Encrypting it again for the next computer on its way</source>
        <translation>Cifrarlo de nuevo para el siguiente equipo de la ruta</translation>
    </message>
    <message>
        <source>Waiting to be sent</source>
        <translation>Esperar el envío</translation>
    </message>
    <message>
        <source>Travelling between the two computers</source>
        <translation>Viajar entre los dos equipos</translation>
    </message>
    <message>
        <source>Taking off the outer encryption</source>
        <translation>Quitar el cifrado exterior</translation>
    </message>
    <message>
        <source>Taking off the inner encryption</source>
        <translation>Quitar el cifrado interior</translation>
    </message>
    <message>
        <source>Held back so that a late packet leaves no gap</source>
        <translation>Retenerlo para que un paquete tardío no deje un hueco</translation>
    </message>
    <message>
        <source>Turning the packet back into sound</source>
        <translation>Volver a convertir el paquete en sonido</translation>
    </message>
    <message>
        <source>From Sotto out of the speaker</source>
        <translation>De Sotto al altavoz</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>medido</translation>
    </message>
    <message>
        <source>from driver</source>
        <translation>del driver</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>estimado</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Codec</source>
        <translation>Códec</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Túnel</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transporte</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>Claves nuevas</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Bit rate</source>
        <translation>Tasa de bits</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Looking the name up</source>
        <translation>Consultando el nombre</translation>
    </message>
    <message>
        <source>Finding a path</source>
        <translation>Buscando una ruta</translation>
    </message>
    <message>
        <source>Making the tunnel</source>
        <translation>Creando el túnel</translation>
    </message>
    <message>
        <source>Asking it to ring</source>
        <translation>Pidiendo que suene</translation>
    </message>
    <message>
        <source>Ringing</source>
        <translation>Sonando</translation>
    </message>
    <message>
        <source>First voice both ways</source>
        <translation>Primera voz en ambos sentidos</translation>
    </message>
    <message>
        <source>Them to you</source>
        <translation>Hacia ti</translation>
    </message>
    <message>
        <source>You to them</source>
        <translation>Desde ti</translation>
    </message>
    <message>
        <source>–</source>
        <comment>an unknown figure</comment>
        <translation>–</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
</context>
<context>
    <name>WindowsDesktop</name>
    <message>
        <source>The installer has set this for all users.</source>
        <translation>El instalador lo ha configurado para todos los usuarios.</translation>
    </message>
    <message>
        <source>The registry could not be changed.</source>
        <translation>No se pudo modificar el Registro de Windows.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::AddPage</name>
    <message>
        <source>Their invitation</source>
        <translation>Su invitación</translation>
    </message>
    <message>
        <source>Your name for them</source>
        <translation>Nombre que le das</translation>
    </message>
    <message>
        <source>Add contact</source>
        <translation>Añadir contacto</translation>
    </message>
    <message>
        <source>Add and call</source>
        <translation>Añadir y llamar</translation>
    </message>
    <message>
        <source>Add someone</source>
        <translation>Añadir a alguien</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>%1 is your contact already.</source>
        <translation>%1 ya está en tus contactos.</translation>
    </message>
    <message>
        <source>This is an invitation from %1.</source>
        <translation>Esta es una invitación de %1.</translation>
    </message>
    <message>
        <source>Update contact</source>
        <translation>Actualizar contacto</translation>
    </message>
    <message>
        <source>Update and call</source>
        <translation>Actualizar y llamar</translation>
    </message>
    <message>
        <source>This link names %1, who has not signed it, so it changes nothing. Calling it shows your address to whoever made it; the call goes through only if it is really them.</source>
        <translation>Este enlace nombra a %1, que no lo ha firmado, así que no cambia nada. Al llamarlo muestras tu dirección a quien lo creó; la llamada solo se establece si de verdad es esa persona.</translation>
    </message>
    <message>
        <source>Call this link</source>
        <translation>Llamar a este enlace</translation>
    </message>
    <message>
        <source>A message, a link or eight words</source>
        <translation>Un mensaje, un enlace u ocho palabras</translation>
    </message>
    <message>
        <source>Paste the message that they sent you, or type the eight words that they told you.</source>
        <translation>Pega el mensaje que te enviaron, o escribe las ocho palabras que te dijeron.</translation>
    </message>
    <message>
        <source>Looking for their invitation…</source>
        <translation>Buscando su invitación…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Abrir los ajustes</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Announcer</name>
    <message>
        <source>%1 is calling</source>
        <translation>%1 te llama</translation>
    </message>
    <message>
        <source>Incoming call</source>
        <translation>Llamada entrante</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Contestar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Missed call from %1</source>
        <translation>Llamada perdida de %1</translation>
    </message>
    <message>
        <source>Missed call</source>
        <translation>Llamada perdida</translation>
    </message>
    <message>
        <source>The call has ended</source>
        <translation>La llamada terminó</translation>
    </message>
    <message>
        <source>%1 wants to be your contact</source>
        <translation>%1 quiere ser tu contacto</translation>
    </message>
    <message>
        <source>New contact request</source>
        <translation>Nueva solicitud de contacto</translation>
    </message>
    <message>
        <source>Message from %1</source>
        <translation>Mensaje de %1</translation>
    </message>
    <message>
        <source>New message</source>
        <translation>Mensaje nuevo</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>sotto::ui::CallPage</name>
    <message>
        <source>You</source>
        <translation>Tu voz</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>Su voz</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Alternar</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Colgar</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Contestar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Hablar</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Colgar</translation>
    </message>
    <message>
        <source>Call again</source>
        <translation>Volver a llamar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Hold F8, or the Talk button, to be heard.</source>
        <translation>Mantén pulsado F8 o el botón Hablar para que te oigan.</translation>
    </message>
    <message>
        <source>They can hear you.</source>
        <translation>Pueden oírte.</translation>
    </message>
    <message>
        <source>Your microphone is muted.</source>
        <translation>Tu micrófono está silenciado.</translation>
    </message>
    <message>
        <source>Speak, and you will hear yourself. Headphones work best.</source>
        <translation>Habla y te oirás. Mejor con auriculares.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>%1 is calling</source>
        <translation>%1 te llama</translation>
    </message>
    <message>
        <source>%1 is on hold</source>
        <translation>%1 está en espera</translation>
    </message>
    <message>
        <source>Hold and answer</source>
        <translation>Retener y contestar</translation>
    </message>
    <message>
        <source>Your address is hidden</source>
        <translation>Tu dirección está oculta</translation>
    </message>
    <message>
        <source>Use the computer&apos;s speaker</source>
        <translation>Usar el altavoz del equipo</translation>
    </message>
    <message>
        <source>Microphone: %1</source>
        <translation>Micrófono: %1</translation>
    </message>
    <message>
        <source>Speaker: %1</source>
        <translation>Altavoz: %1</translation>
    </message>
    <message>
        <source>Use the computer&apos;s microphone</source>
        <translation>Usar el micrófono del equipo</translation>
    </message>
    <message>
        <source>Use the computer&apos;s speaker and microphone</source>
        <translation>Usar el altavoz y el micrófono del equipo</translation>
    </message>
    <message>
        <source>They are muted</source>
        <translation>Tiene el micro silenciado</translation>
    </message>
    <message>
        <source>End-to-end encrypted</source>
        <translation>Cifrado de extremo a extremo</translation>
    </message>
    <message>
        <source>Add to contacts</source>
        <translation>Añadir a contactos</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Answer and add</source>
        <translation>Contestar y añadir</translation>
    </message>
    <message>
        <source>Enter a new invitation</source>
        <translation>Introducir otra invitación</translation>
    </message>
    <message>
        <source>Check my connection</source>
        <translation>Comprobar mi conexión</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>%1. Their voice takes %2 to come to you; press to see where.</source>
        <translation>%1. Su voz tarda %2 en llegarte; pulsa para ver dónde.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Voice message</source>
        <translation>Mensaje de voz</translation>
    </message>
    <message>
        <source>Messages (%L1)</source>
        <translation>Mensajes (%L1)</translation>
    </message>
</context>
<context>
    <name>sotto::ui::CallStrip</name>
    <message>
        <source>Hang up</source>
        <translation>Colgar</translation>
    </message>
    <message>
        <source>Show call</source>
        <translation>Ver llamada</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · Muted</source>
        <translation>%1 · Silenciado</translation>
    </message>
    <message>
        <source>%1 is calling</source>
        <translation>%1 te llama</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
</context>
<context>
    <name>sotto::ui::ChoiceBox</name>
    <message>
        <source>System default</source>
        <translation>Predeterminado del sistema</translation>
    </message>
    <message>
        <source>Not connected: %1</source>
        <translation>No conectado: %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Composer</name>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Record a voice message</source>
        <translation>Grabar un mensaje de voz</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Write a message</source>
        <translation>Escribe un mensaje</translation>
    </message>
    <message>
        <source>Recording · %1 of %2</source>
        <translation>Grabando · %1 de %2</translation>
    </message>
    <message>
        <source>Not sent yet · %1</source>
        <translation>Aún sin enviar · %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
</context>
<context>
    <name>sotto::ui::ComputersPage</name>
    <message>
        <source>My computers</source>
        <translation>Mis equipos</translation>
    </message>
    <message>
        <source>Calls ring on all of them. They share your contacts, recent calls and messages whenever two are on.</source>
        <translation>Las llamadas suenan en todos. Comparten tus contactos, llamadas recientes y mensajes cuando hay dos encendidos.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Link another computer</source>
        <translation>Vincular otro equipo</translation>
    </message>
    <message>
        <source>Enter a code from another computer</source>
        <translation>Introducir un código de otro equipo</translation>
    </message>
    <message>
        <source>Computers are linked and removed on the main one. If that is lost, enter your recovery code here, under Settings, Backup.</source>
        <translation>Los equipos se vinculan y se quitan en el principal. Si lo has perdido, introduce aquí tu código de recuperación, en Ajustes, Copia.</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Encendido</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Apagado</translation>
    </message>
    <message>
        <source>%1 · %2 · Main computer</source>
        <translation>%1 · %2 · Equipo principal</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>It is removed. Keep Sotto running, so that your contacts hear of it.</source>
        <translation>Se ha quitado. Deja Sotto abierto para que tus contactos se enteren.</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>It will no longer ring, call or get new messages as you.</source>
        <translation>Ya no sonará, ni llamará ni recibirá mensajes nuevos en tu nombre.</translation>
    </message>
    <message>
        <source>It keeps the contacts, calls and messages that it has now, and your invitation, which you can replace under Settings, Privacy. If it was ever your main computer or was restored, it has your key too, and only revoking your identity stops a thief.</source>
        <translation>Conserva los contactos, llamadas y mensajes que tiene ahora, y tu invitación, que puedes sustituir en Ajustes, Privacidad. Si alguna vez fue tu equipo principal o se restauró, también tiene tu clave, y solo revocar tu identidad detiene a un ladrón.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::ConsentPage</name>
    <message>
        <source>How may calls find you?</source>
        <translation>¿Cómo pueden llegarte las llamadas?</translation>
    </message>
    <message>
        <source>Only what I switched on</source>
        <translation>Solo lo que activé</translation>
    </message>
    <message>
        <source>Use the recommended set-up</source>
        <translation>Usar la configuración recomendada</translation>
    </message>
    <message>
        <source>Choose for myself</source>
        <translation>Elegir yo</translation>
    </message>
    <message>
        <source>Sotto finds your friends through your router and a public file-sharing network, where strangers see your internet address but never who you are or what you say.</source>
        <translation>Sotto encuentra a tus amigos mediante tu router y una red pública de intercambio de archivos, donde los desconocidos ven tu dirección de internet, pero nunca quién eres ni qué dices.</translation>
    </message>
    <message>
        <source>It also starts when you log in, and opens the invitations that you click.</source>
        <translation>También se inicia con tu sesión y abre las invitaciones que pulses.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::DelayBar</name>
    <message>
        <source>%L1 ms, the limit of G.114</source>
        <translation>%L1 ms, el límite de G.114</translation>
    </message>
</context>
<context>
    <name>sotto::ui::DelayView</name>
    <message>
        <source>Delay by layer and stage</source>
        <translation>Retardo por capa y etapa</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Peor</translation>
    </message>
    <message>
        <source>Known as</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>median, %1</source>
        <translation>mediana, %1</translation>
    </message>
    <message>
        <source>The network&apos;s share is an estimate. If one way is longer than the other, each total can be off by up to %1.</source>
        <translation>La parte de la red es una estimación. Si un sentido tarda más que el otro, cada total puede desviarse hasta %1.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::FailurePage</name>
    <message>
        <source>Sotto could not start</source>
        <translation>Sotto no pudo iniciarse</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Sotto has kept a last good copy, with your identity, contacts and calls.</source>
        <translation>Sotto conserva una última copia buena, con tu identidad, contactos y llamadas.</translation>
    </message>
    <message>
        <source>Use the last good copy</source>
        <translation>Usar la última copia buena</translation>
    </message>
</context>
<context>
    <name>sotto::ui::FormPage</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Choose a file first.</source>
        <translation>Elige primero un archivo.</translation>
    </message>
    <message>
        <source>Replace the file</source>
        <translation>Reemplazar el archivo</translation>
    </message>
    <message>
        <source>That file exists. Replacing it loses what it holds now.</source>
        <translation>Ese archivo ya existe. Si lo reemplazas, se perderá su contenido.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
</context>
<context>
    <name>sotto::ui::FreeDesktop</name>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>The file %1 could not be removed.</source>
        <translation>No se pudo eliminar el archivo %1.</translation>
    </message>
    <message>
        <source>The file %1 could not be written: %2</source>
        <translation>No se pudo escribir el archivo %1: %2</translation>
    </message>
    <message>
        <source>This needs the program xdg-mime, from the package xdg-utils.</source>
        <translation>Esto requiere el programa xdg-mime, del paquete xdg-utils.</translation>
    </message>
    <message>
        <source>A desktop entry cannot name the folder of Sotto or of this profile, since that name is not in UTF-8. Rename the folder first.</source>
        <translation>Una entrada de escritorio no puede nombrar la carpeta de Sotto o de este perfil, porque su nombre no está en UTF-8. Cambia primero el nombre de la carpeta.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::GroupOffers</name>
    <message>
        <source>Merge the calls</source>
        <translation>Unir las llamadas</translation>
    </message>
    <message>
        <source>Add someone</source>
        <translation>Añadir a alguien</translation>
    </message>
    <message>
        <source>Hand on</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>%1, who is on hold</source>
        <translation>%1, que está en espera</translation>
    </message>
    <message>
        <source>You have no other contact to ring.</source>
        <translation>No tienes otro contacto al que llamar.</translation>
    </message>
    <message>
        <source>Hand the call on</source>
        <translation>Pasar la llamada</translation>
    </message>
    <message>
        <source>Add someone to the call</source>
        <translation>Añadir a alguien a la llamada</translation>
    </message>
    <message>
        <source>You leave the call once they have answered. To speak to them first, call them from the list, and then press Hand on.</source>
        <translation>Sales de la llamada cuando conteste. Para hablar antes con esa persona, llámala desde la lista y luego pulsa Pasar.</translation>
    </message>
    <message>
        <source>They will see who is in the call.</source>
        <translation>Verá quién está en la llamada.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>A quién</translation>
    </message>
    <message>
        <source>Ring them</source>
        <translation>Llamar</translation>
    </message>
</context>
<context>
    <name>sotto::ui::GroupPage</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Save as a group</source>
        <translation>Guardar como grupo</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Llamar</translation>
    </message>
    <message>
        <source>Group call</source>
        <translation>Llamada de grupo</translation>
    </message>
    <message>
        <source>Up to eight people can talk together. Those who are not each other&apos;s contacts hear each other through you.</source>
        <translation>Pueden hablar hasta ocho personas. Quienes no son contactos entre sí se oyen a través de ti.</translation>
    </message>
    <message>
        <source>Whom to ring</source>
        <translation>A quién llamar</translation>
    </message>
    <message>
        <source>Nobody in that group is still your contact.</source>
        <translation>Nadie de ese grupo sigue siendo tu contacto.</translation>
    </message>
    <message>
        <source>Forget the group</source>
        <translation>Olvidar el grupo</translation>
    </message>
    <message>
        <source>Saved groups</source>
        <translation>Grupos guardados</translation>
    </message>
    <message>
        <source>Only you see this name. A group that has it already is replaced.</source>
        <translation>Solo tú ves este nombre. Si un grupo ya lo tiene, se reemplaza.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Choose two or more contacts.</source>
        <translation>Elige dos o más contactos.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::History</name>
    <message>
        <source>%L1 min</source>
        <translation>%L1 min</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Incoming call · %1</source>
        <translation>Llamada entrante · %1</translation>
    </message>
    <message>
        <source>Outgoing call · %1</source>
        <translation>Llamada saliente · %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Show earlier messages</source>
        <translation>Mostrar mensajes anteriores</translation>
    </message>
    <message>
        <source>New messages</source>
        <translation>Mensajes nuevos</translation>
    </message>
    <message>
        <source>No message has those words.</source>
        <translation>Ningún mensaje contiene esas palabras.</translation>
    </message>
    <message>
        <source>Your calls and messages with them will appear here.</source>
        <translation>Aquí aparecerán tus llamadas y mensajes con esta persona.</translation>
    </message>
    <message>
        <source>Group call · %1</source>
        <translation>Llamada de grupo · %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::ImpairmentSign</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>%L1 ms of delay</source>
        <translation>%L1 ms de retardo</translation>
    </message>
    <message>
        <source>%L1 ms of jitter</source>
        <translation>%L1 ms de jitter</translation>
    </message>
    <message>
        <source>%L1 % loss</source>
        <translation>%L1 % de pérdida</translation>
    </message>
    <message>
        <source>at most %L1 kbit/s</source>
        <translation>%L1 kbit/s como máximo</translation>
    </message>
    <message>
        <source>You are making this call worse: %1.</source>
        <translation>Estás empeorando esta llamada: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>sotto::ui::InvitePage</name>
    <message>
        <source>Invite someone</source>
        <translation>Invitar a alguien</translation>
    </message>
    <message>
        <source>Your invitation is copied. Paste it into a message.</source>
        <translation>Se copió tu invitación. Pégala en un mensaje.</translation>
    </message>
    <message>
        <source>Whoever has your invitation can call you and, unless you hide it, see your internet address. They need Sotto on a computer.</source>
        <translation>Quien tenga tu invitación puede llamarte y, salvo que la ocultes, ver tu dirección de internet. Necesita Sotto en un ordenador.</translation>
    </message>
    <message>
        <source>Send it in any message</source>
        <translation>Envíala en cualquier mensaje</translation>
    </message>
    <message>
        <source>Copy my invitation</source>
        <translation>Copiar mi invitación</translation>
    </message>
    <message>
        <source>Or say it on the phone</source>
        <translation>O dila por teléfono</translation>
    </message>
    <message>
        <source>Hello, this is %1. Let&apos;s talk on Sotto, a free program for private calls between computers, with no account.</source>
        <translation>Hola, soy %1. Hablemos por Sotto, un programa gratuito para llamadas privadas entre ordenadores, sin cuenta.</translation>
    </message>
    <message>
        <source>You can get it at %1</source>
        <translation>Puedes conseguirlo en %1</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Abrir los ajustes</translation>
    </message>
    <message>
        <source>Get eight words</source>
        <translation>Obtener ocho palabras</translation>
    </message>
    <message>
        <source>Get new words</source>
        <translation>Obtener otras palabras</translation>
    </message>
    <message>
        <source>Eight common words stand for your invitation for a day.</source>
        <translation>Ocho palabras comunes en inglés sustituyen a tu invitación durante un día.</translation>
    </message>
    <message>
        <source>Getting your words ready…</source>
        <translation>Preparando tus palabras…</translation>
    </message>
    <message>
        <source>Install Sotto on your computer, choose “I have an invitation”, and paste this message.</source>
        <translation>Instala Sotto en tu ordenador, elige «Tengo una invitación» y pega este mensaje.</translation>
    </message>
    <message>
        <source>They type these under “I have an invitation”. The words work for a day, or for about two hours after you quit or lock Sotto.</source>
        <translation>Se escriben en «Tengo una invitación». Las palabras valen un día, o unas dos horas después de que cierres o bloquees Sotto.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::LinkingPage</name>
    <message>
        <source>Link</source>
        <translation>Vincular</translation>
    </message>
    <message>
        <source>Show a code</source>
        <translation>Mostrar un código</translation>
    </message>
    <message>
        <source>They are the same</source>
        <translation>Son iguales</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Link this computer</source>
        <translation>Vincular este equipo</translation>
    </message>
    <message>
        <source>Link another computer</source>
        <translation>Vincular otro equipo</translation>
    </message>
    <message>
        <source>Now confirm the words on the other computer.</source>
        <translation>Ahora confirma las palabras en el otro equipo.</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>El código</translation>
    </message>
    <message>
        <source>A name for this computer</source>
        <translation>Un nombre para este equipo</translation>
    </message>
    <message>
        <source>The other computer may be on another network</source>
        <translation>El otro equipo puede estar en otra red</translation>
    </message>
    <message>
        <source>Sotto then looks for it through a public file-sharing network, where strangers see your internet address.</source>
        <translation>Sotto lo busca entonces mediante una red pública de intercambio de archivos, donde los desconocidos ven tu dirección de internet.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Looking for the computer that shows this code…</source>
        <translation>Buscando el equipo que muestra este código…</translation>
    </message>
    <message>
        <source>Open Sotto on the other computer, choose “I use Sotto on another computer”, and type this code. It works once, for ten minutes. Never give it to anybody else.</source>
        <translation>Abre Sotto en el otro equipo, elige «Uso Sotto en otro equipo» y escribe este código. Sirve una vez, durante diez minutos. No se lo des nunca a nadie.</translation>
    </message>
    <message>
        <source>Does your other computer show the same words? Go on only if you can see them there yourself.</source>
        <translation>¿Muestra tu otro equipo las mismas palabras? Continúa solo si las ves allí con tus propios ojos.</translation>
    </message>
    <message>
        <source>They differ</source>
        <translation>Son distintas</translation>
    </message>
    <message>
        <source>Linked with %1. Calls now ring on both.</source>
        <translation>Vinculado con %1. Ahora las llamadas suenan en ambos.</translation>
    </message>
    <message>
        <source>On your main computer, click your picture above the contacts, then “My computers” and “Link another computer”. Type the code that it then shows.</source>
        <translation>En tu equipo principal, haz clic en tu imagen sobre los contactos, luego en «Mis equipos» y en «Vincular otro equipo». Escribe el código que muestra.</translation>
    </message>
    <message>
        <source>The other computer gets your contacts, calls and messages, and can call as you until you remove it.</source>
        <translation>El otro equipo recibe tus contactos, llamadas y mensajes, y puede llamar en tu nombre hasta que lo quites.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::MainWindow</name>
    <message>
        <source>Delay breakdown</source>
        <translation>Desglose del retardo</translation>
    </message>
    <message>
        <source>%1, made worse on purpose</source>
        <translation>%1, llamada empeorada a propósito</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Sound check</source>
        <translation>Revisión del sonido</translation>
    </message>
    <message>
        <source>Sotto</source>
        <translation>Sotto</translation>
    </message>
    <message>
        <source>%1 – Sotto</source>
        <translation>%1 – Sotto</translation>
    </message>
    <message>
        <source>To lock Sotto, set a passphrase under Settings, Backup.</source>
        <translation>Para bloquear Sotto, crea una contraseña en Ajustes, Copia.</translation>
    </message>
    <message>
        <source>Locking would end your call.</source>
        <translation>Bloquear Sotto terminaría tu llamada.</translation>
    </message>
    <message>
        <source>Sotto is still running</source>
        <translation>Sotto sigue abierto</translation>
    </message>
    <message>
        <source>Calls will ring. To quit, use its icon in the tray.</source>
        <translation>Las llamadas sonarán. Para salir, usa su icono en la bandeja.</translation>
    </message>
    <message>
        <source>Quit Sotto?</source>
        <translation>¿Salir de Sotto?</translation>
    </message>
    <message>
        <source>This ends your call, and no other can ring until you open Sotto again.</source>
        <translation>Tu llamada terminará y no sonará ninguna otra hasta que vuelvas a abrir Sotto.</translation>
    </message>
    <message>
        <source>No call can ring until you open it again. Minimised, it still rings.</source>
        <translation>No sonará ninguna llamada hasta que vuelvas a abrirlo. Minimizado, sigue sonando.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>The voice message that you have not sent will be lost.</source>
        <translation>Se perderá el mensaje de voz que no has enviado.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::MePage</name>
    <message>
        <source>My name and photo</source>
        <translation>Mi nombre y foto</translation>
    </message>
    <message>
        <source>The people you invite or call see your name. Only contacts are sent your photo.</source>
        <translation>Las personas que invites o llames ven tu nombre. Tu foto solo se envía a los contactos.</translation>
    </message>
    <message>
        <source>Choose a photo</source>
        <translation>Elegir una foto</translation>
    </message>
    <message>
        <source>Sotto takes the middle of it, and leaves out where and when it was taken.</source>
        <translation>Sotto toma el centro y omite dónde y cuándo se hizo.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png)</source>
        <translation>Imágenes (*.jpg *.jpeg *.png)</translation>
    </message>
    <message>
        <source>Use this photo</source>
        <translation>Usar esta foto</translation>
    </message>
    <message>
        <source>Remove the photo</source>
        <translation>Quitar la foto</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Your name is saved.</source>
        <translation>Tu nombre está guardado.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>My computers</source>
        <translation>Mis equipos</translation>
    </message>
</context>
<context>
    <name>sotto::ui::MemberGrid</name>
    <message>
        <source>Their voice</source>
        <translation>Su voz</translation>
    </message>
    <message>
        <source>Their volume</source>
        <translation>Su volumen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>Ringing…</source>
        <translation>Llamando…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconectando…</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Blocked: you do not hear each other</source>
        <translation>Bloqueado: no os oís</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silenciado</translation>
    </message>
    <message>
        <source>Would like to be your contact</source>
        <translation>Quiere ser tu contacto</translation>
    </message>
    <message>
        <source>More about %1</source>
        <translation>Más sobre %1</translation>
    </message>
    <message>
        <source>You have sent them your invitation.</source>
        <translation>Le has enviado tu invitación.</translation>
    </message>
    <message>
        <source>They are not your contact. Contacts can call you, and see where you are on the internet.</source>
        <translation>No es tu contacto. Los contactos pueden llamarte y ver dónde estás en internet.</translation>
    </message>
    <message>
        <source>Become contacts</source>
        <translation>Ser contactos</translation>
    </message>
    <message>
        <source>Offer to become contacts</source>
        <translation>Proponer ser contactos</translation>
    </message>
</context>
<context>
    <name>sotto::ui::MessageBubble</name>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>More about this message</source>
        <translation>Más sobre este mensaje</translation>
    </message>
    <message>
        <source>Open %1…</source>
        <translation>Abrir %1…</translation>
    </message>
    <message>
        <source>See the invitation</source>
        <translation>Ver la invitación</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>The text is copied.</source>
        <translation>El texto se ha copiado.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>On its way</source>
        <translation>En camino</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Enviando…</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Left for them</source>
        <translation>Depositado</translation>
    </message>
    <message>
        <source>Not received</source>
        <translation>No recibido</translation>
    </message>
    <message>
        <source>Not delivered</source>
        <translation>No entregado</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Entregado</translation>
    </message>
    <message>
        <source>It arrives when you both have Sotto open.</source>
        <translation>Llegará cuando los dos tengáis Sotto abierto.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Messages</name>
    <message>
        <source>Voice message</source>
        <translation>Mensaje de voz</translation>
    </message>
    <message>
        <source>A long text</source>
        <translation>Un texto largo</translation>
    </message>
</context>
<context>
    <name>sotto::ui::NamesPage</name>
    <message>
        <source>Identity in use</source>
        <translation>Identidad en uso</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Identities</source>
        <translation>Identidades</translation>
    </message>
    <message>
        <source>Each has its own contacts and invitation. Only the one in use rings.</source>
        <translation>Cada una tiene sus propios contactos e invitación. Solo suena la que está en uso.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>New identity</source>
        <translation>Nueva identidad</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Revoking</source>
        <translation>Revocando</translation>
    </message>
    <message>
        <source>Stop revoking</source>
        <translation>Detener revocación</translation>
    </message>
    <message>
        <source>%1 (revoked)</source>
        <translation>%1 (revocada)</translation>
    </message>
    <message>
        <source>%1 (rings on another device)</source>
        <translation>%1 (suena en otro dispositivo)</translation>
    </message>
    <message>
        <source>Zone: %1</source>
        <translation>Zona: %1</translation>
    </message>
    <message>
        <source>Rename this identity</source>
        <translation>Renombrar esta identidad</translation>
    </message>
    <message>
        <source>It starts with no contacts, and becomes the one in use.</source>
        <translation>Empieza sin contactos y pasa a ser la que está en uso.</translation>
    </message>
    <message>
        <source>The people you invite or call will see this name.</source>
        <translation>Las personas a las que invites o llames verán este nombre.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Revoke %1 for good?</source>
        <translation>¿Revocar %1 para siempre?</translation>
    </message>
    <message>
        <source>The identity is revoked.</source>
        <translation>Se revocó la identidad.</translation>
    </message>
    <message>
        <source>My records</source>
        <translation>Mis registros</translation>
    </message>
    <message>
        <source>Delete this record?</source>
        <translation>¿Eliminar este registro?</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Add a record</source>
        <translation>Añadir un registro</translation>
    </message>
    <message>
        <source>Sotto keeps this record itself.</source>
        <translation>Sotto gestiona este registro por su cuenta.</translation>
    </message>
    <message>
        <source>TXT: any text</source>
        <translation>TXT: cualquier texto</translation>
    </message>
    <message>
        <source>PHONE: a contact&apos;s name, or an invitation</source>
        <translation>PHONE: el nombre de un contacto o una invitación</translation>
    </message>
    <message>
        <source>EDKEY: hand the label to a contact or a zone</source>
        <translation>EDKEY: ceder la etiqueta a un contacto o una zona</translation>
    </message>
    <message>
        <source>REDIRECT: another name</source>
        <translation>REDIRECT: otro nombre</translation>
    </message>
    <message>
        <source>A: an IPv4 address</source>
        <translation>A: una dirección IPv4</translation>
    </message>
    <message>
        <source>AAAA: an IPv6 address</source>
        <translation>AAAA: una dirección IPv6</translation>
    </message>
    <message>
        <source>NICK: a nickname</source>
        <translation>NICK: un apodo</translation>
    </message>
    <message>
        <source>BOX: protocol, port, type and value</source>
        <translation>BOX: protocolo, puerto, tipo y valor</translation>
    </message>
    <message>
        <source>Change the record</source>
        <translation>Cambiar el registro</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>Vencimiento</translation>
    </message>
    <message>
        <source>A span such as 12h or 7d, a date such as 2030-01-31, or never.</source>
        <translation>Un plazo como 12h o 7d, una fecha como 2030-01-31, o never (nunca).</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Público</translation>
    </message>
    <message>
        <source>Anyone who knows you and the label can read it.</source>
        <translation>Puede leerlo cualquiera que te conozca y sepa la etiqueta.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Name to look up</source>
        <translation>Nombre que consultar</translation>
    </message>
    <message>
        <source>A name such as ben.ada</source>
        <translation>Un nombre como ben.ada</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Llamar</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Consultando…</translation>
    </message>
    <message>
        <source>Look a name up</source>
        <translation>Consultar un nombre</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Consultar</translation>
    </message>
    <message>
        <source>your zone</source>
        <translation>tu zona</translation>
    </message>
    <message>
        <source>the zone of %1</source>
        <translation>la zona de %1</translation>
    </message>
    <message>
        <source>the zone …%1</source>
        <translation>la zona …%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>en este equipo</translation>
    </message>
    <message>
        <source>remembered</source>
        <translation>desde la memoria</translation>
    </message>
    <message>
        <source>from the network</source>
        <translation>desde la red</translation>
    </message>
    <message>
        <source>%1. “%2” in %3, %4</source>
        <translation>%1. «%2» en %3, %4</translation>
    </message>
    <message>
        <source>Names: the full editor</source>
        <translation>Nombres: el editor completo</translation>
    </message>
    <message>
        <source>Public records are published at the meeting place and at your relays, encrypted so that only those who know the label can read them.</source>
        <translation>Los registros públicos se publican en el punto de encuentro y en tus repetidores, cifrados para que solo los lea quien conozca la etiqueta.</translation>
    </message>
    <message>
        <source>Do this only if somebody else has its key or recovery code. Nobody can call this identity afterwards, and its contacts are no longer shown. It takes about a minute. Keep Sotto open afterwards, so that your contacts learn of it.</source>
        <translation>Hazlo solo si otra persona tiene su clave o su código de recuperación. Después nadie podrá llamar a esta identidad, y sus contactos dejarán de mostrarse. Tarda un minuto aproximadamente. Deja Sotto abierto después, para que tus contactos se enteren.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::NodeView</name>
    <message>
        <source>Peers, tunnels and traffic</source>
        <translation>Pares, túneles y tráfico</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Pages</name>
    <message>
        <source>%1 is calling. %2</source>
        <translation>%1 te llama. %2</translation>
    </message>
    <message>
        <source>Your settings could not be saved for next time.</source>
        <translation>No se pudieron guardar tus ajustes para la próxima vez.</translation>
    </message>
    <message>
        <source>You missed a call from %1.</source>
        <translation>Tienes una llamada perdida de %1.</translation>
    </message>
    <message>
        <source>The call with %1 has ended, after %2.</source>
        <translation>La llamada con %1 terminó tras %2.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1. It may still hold your keys, so delete it once all is well.</source>
        <translation>El archivo dañado se conserva como %1. Aún puede contener tus claves, así que bórralo cuando todo esté bien.</translation>
    </message>
    <message>
        <source>The changed setting takes effect when the call ends.</source>
        <translation>El ajuste modificado se aplicará cuando termine la llamada.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You can leave %1 a text or a voice message.</source>
        <translation>Puedes dejarle a %1 un texto o un mensaje de voz.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Pane</name>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation>Exportar como %1</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
    <message>
        <source>No call yet</source>
        <translation>Aún no hay llamadas</translation>
    </message>
    <message>
        <source>During a call or a sound test, this shows how long each voice takes to arrive, and where that time goes.</source>
        <translation>Durante una llamada o una prueba de sonido, aquí se ve cuánto tarda en llegar cada voz y en qué se va ese tiempo.</translation>
    </message>
    <message>
        <source>Sotto call %1</source>
        <translation>Llamada de Sotto %1</translation>
    </message>
    <message>
        <source>Export this call&apos;s figures</source>
        <translation>Exportar las cifras de esta llamada</translation>
    </message>
    <message>
        <source>The file holds no address, key, name or sound.</source>
        <translation>El archivo no contiene direcciones, claves, nombres ni sonido.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in %1.</source>
        <translation>El nombre del archivo debe terminar en %1.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PaneView</name>
    <message>
        <source>Direction</source>
        <translation>Sentido</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PathView</name>
    <message>
        <source>Route</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transporte</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Establecimiento</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Ping at each layer</source>
        <translation>Hacer ping en cada capa</translation>
    </message>
    <message>
        <source>Pings</source>
        <translation>Pings</translation>
    </message>
    <message>
        <source>Ten pings at</source>
        <translation>Diez pings en</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Peor</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidos</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PeopleModel</name>
    <message>
        <source>Identity revoked</source>
        <translation>Identidad revocada</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Does not ring</source>
        <translation>No suena</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
    <message>
        <source>Uses a contact&apos;s name</source>
        <translation>Usa el nombre de un contacto</translation>
    </message>
    <message>
        <source>Has your invitation</source>
        <translation>Tiene tu invitación</translation>
    </message>
    <message>
        <source>Has no invitation</source>
        <translation>No tiene invitación</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verificado</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Sin verificar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new message(s)</source>
        <translation>
            <numerusform>%Ln mensaje nuevo</numerusform>
            <numerusform>%Ln mensajes nuevos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sotto::ui::PersonDetails</name>
    <message>
        <source>Do not ring</source>
        <translation>No sonar</translation>
    </message>
    <message>
        <source>Their calls are only listed as missed.</source>
        <translation>Sus llamadas solo figuran como perdidas.</translation>
    </message>
    <message>
        <source>Share this contact</source>
        <translation>Compartir este contacto</translation>
    </message>
    <message>
        <source>People who know you can look them up by your name for them.</source>
        <translation>Quienes te conocen pueden buscarle por el nombre que le das.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Call hidden</source>
        <translation>Llamar oculto</translation>
    </message>
    <message>
        <source>They learn who is calling. This call does not show where you are, but to keep that from them altogether, switch on Hide my address.</source>
        <translation>Sabrá quién llama. Esta llamada no muestra dónde estás, pero para que no lo sepa nunca, activa Ocultar mi dirección.</translation>
    </message>
    <message>
        <source>Cannot get through?</source>
        <translation>¿No consigues conectar?</translation>
    </message>
    <message>
        <source>Your reply code is copied. Send it now: Sotto tries for ten minutes.</source>
        <translation>Tu código de respuesta está copiado. Envíalo ahora: Sotto lo intenta durante diez minutos.</translation>
    </message>
    <message>
        <source>Copy reply code</source>
        <translation>Copiar código de respuesta</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>If their Sotto is open, send them a reply code to add as an invitation. Then both of you try at once, which gets through most routers.</source>
        <translation>Si su Sotto está abierto, envíale un código de respuesta para que lo añada como invitación. Así lo intentáis los dos a la vez, lo que atraviesa la mayoría de los routers.</translation>
    </message>
    <message>
        <source>Send them a reply code to add as an invitation. To work beyond your own network, it needs the public meeting place, under Settings, Network.</source>
        <translation>Envíale un código de respuesta para que lo añada como invitación. Fuera de tu red necesita el punto de encuentro público, en Ajustes, Red.</translation>
    </message>
    <message>
        <source>Delete messages</source>
        <translation>Eliminar mensajes</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PersonPage</name>
    <message>
        <source>Call</source>
        <translation>Llamar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Their ID: %1</source>
        <translation>Su ID: %1</translation>
    </message>
    <message>
        <source>More about this person</source>
        <translation>Más sobre esta persona</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Add to contacts</source>
        <translation>Añadir a contactos</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Safety number</source>
        <translation>Número de seguridad</translation>
    </message>
    <message>
        <source>Search the messages</source>
        <translation>Buscar en los mensajes</translation>
    </message>
    <message>
        <source>They wrote: %1</source>
        <translation>Ha escrito: %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Phone</name>
    <message>
        <source>You hung up.</source>
        <translation>Colgaste.</translation>
    </message>
    <message>
        <source>Sotto is connecting; try again in a moment.</source>
        <translation>Sotto se está conectando; inténtalo en un momento.</translation>
    </message>
    <message>
        <source>You are already in a call with %1.</source>
        <translation>Ya estás en una llamada con %1.</translation>
    </message>
    <message>
        <source>Sound test</source>
        <translation>Prueba de sonido</translation>
    </message>
    <message>
        <source>Your address can be hidden from more people only once this call has ended.</source>
        <translation>Tu dirección solo se podrá ocultar a más personas cuando termine esta llamada.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::PhonebookModel</name>
    <message>
        <source>Sotto is locked.</source>
        <translation>Sotto está bloqueado.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln contact(s) added.</source>
        <translation>
            <numerusform>%Ln contacto añadido.</numerusform>
            <numerusform>%Ln contactos añadidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Updated: %L1.</source>
        <translation>Actualizados: %L1.</translation>
    </message>
    <message>
        <source>Already here: %L1.</source>
        <translation>Ya existentes: %L1.</translation>
    </message>
    <message>
        <source>%1 was left out: %2</source>
        <translation>Se omitió %1: %2</translation>
    </message>
    <message>
        <source>Other faulty cards: %L1.</source>
        <translation>Otras tarjetas con errores: %L1.</translation>
    </message>
    <message>
        <source>Cards with no Sotto invitation: %L1.</source>
        <translation>Tarjetas sin invitación de Sotto: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln contact(s) exported.</source>
        <translation>
            <numerusform>%Ln contacto exportado.</numerusform>
            <numerusform>%Ln contactos exportados.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sotto::ui::RecordModel</name>
    <message>
        <source>Private</source>
        <translation>Privado</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>Vencimiento</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publicado</translation>
    </message>
    <message>
        <source>Only from this computer</source>
        <translation>Solo desde este equipo</translation>
    </message>
    <message>
        <source>At a relay, %1</source>
        <translation>En un repetidor, %1</translation>
    </message>
    <message>
        <source>In the DHT and at a relay, %1</source>
        <translation>En la DHT y en un repetidor, %1</translation>
    </message>
    <message>
        <source>In the DHT, %1</source>
        <translation>En la DHT, %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Session</name>
    <message>
        <source>You can have at most 32 relays.</source>
        <translation>Puedes tener como máximo 32 repetidores.</translation>
    </message>
    <message>
        <source>You can have at most 4 STUN servers.</source>
        <translation>Puedes tener como máximo 4 servidores STUN.</translation>
    </message>
    <message>
        <source>Sotto is still starting.</source>
        <translation>Sotto aún se está iniciando.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Kinds of settings</source>
        <translation>Tipos de ajustes</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Privacidad</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Cancel echo</source>
        <translation>Cancelar el eco</translation>
    </message>
    <message>
        <source>Keeps others from hearing themselves through your speaker.</source>
        <translation>Evita que los demás se oigan a sí mismos a través de tu altavoz.</translation>
    </message>
    <message>
        <source>Reduce noise</source>
        <translation>Reducir el ruido</translation>
    </message>
    <message>
        <source>Softens fans, traffic and hum behind your voice.</source>
        <translation>Atenúa ventiladores, tráfico y zumbidos de fondo.</translation>
    </message>
    <message>
        <source>Even out loudness</source>
        <translation>Nivelar el volumen</translation>
    </message>
    <message>
        <source>Keeps your voice at a steady level.</source>
        <translation>Mantiene tu voz a un nivel constante.</translation>
    </message>
    <message>
        <source>Push to talk</source>
        <translation>Pulsar para hablar</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Repetidores</translation>
    </message>
    <message>
        <source>Calls go straight to the other computer. Where routers stand in the way, a relay that either of you uses can pass them on. It cannot listen, but it sees who is connected.</source>
        <translation>Las llamadas van directo al otro equipo. Si los routers lo impiden, un repetidor que use cualquiera de los dos puede retransmitirlas. No puede escuchar, pero ve quién está conectado.</translation>
    </message>
    <message>
        <source>STUN servers</source>
        <translation>Servidores STUN</translation>
    </message>
    <message>
        <source>One tells Sotto your public address, for invitations and reply codes, and learns it too. With a relay or the public meeting place you need none.</source>
        <translation>Le indican a Sotto tu dirección pública, para invitaciones y códigos de respuesta, y así también la conocen. Con un repetidor o el punto de encuentro público no necesitas ninguno.</translation>
    </message>
    <message>
        <source>Connect by</source>
        <translation>Conectar por</translation>
    </message>
    <message>
        <source>Whatever works best</source>
        <translation>Lo que funcione mejor</translation>
    </message>
    <message>
        <source>UDP only</source>
        <translation>Solo UDP</translation>
    </message>
    <message>
        <source>TCP only</source>
        <translation>Solo TCP</translation>
    </message>
    <message>
        <source>Save data</source>
        <translation>Ahorrar datos</translation>
    </message>
    <message>
        <source>Uses less data, for plainer sound and a little more delay.</source>
        <translation>Usa menos datos, con menor calidad de sonido y algo más de retardo.</translation>
    </message>
    <message>
        <source>Metered connection</source>
        <translation>Conexión de uso medido</translation>
    </message>
    <message>
        <source>Uses very little data between calls. Calls still ring, but you and your contacts do not see each other as online.</source>
        <translation>Usa muy pocos datos entre llamadas. Las llamadas siguen sonando, pero no ves a tus contactos en línea ni ellos a ti.</translation>
    </message>
    <message>
        <source>Add a STUN server</source>
        <translation>Añadir un servidor STUN</translation>
    </message>
    <message>
        <source>Give its name or address, and its port unless that is 3478.</source>
        <translation>Indica su nombre o dirección, y su puerto si no es el 3478.</translation>
    </message>
    <message>
        <source>The server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Add server</source>
        <translation>Añadir servidor</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>Añadir un servidor</translation>
    </message>
    <message>
        <source>Add a relay</source>
        <translation>Añadir un repetidor</translation>
    </message>
    <message>
        <source>Whoever runs the relay can give you its link.</source>
        <translation>Quien administre el repetidor puede darte su enlace.</translation>
    </message>
    <message>
        <source>The relay&apos;s link</source>
        <translation>Enlace del repetidor</translation>
    </message>
    <message>
        <source>Add relay</source>
        <translation>Añadir repetidor</translation>
    </message>
    <message>
        <source>%1 · Connected</source>
        <translation>%1 · Conectado</translation>
    </message>
    <message>
        <source>%1 · Not connected</source>
        <translation>%1 · No conectado</translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation>No molestar</translation>
    </message>
    <message>
        <source>Nothing rings. Callers hear that you are busy, and are listed as missed.</source>
        <translation>No suena nada. Quien llama oye el tono de ocupado, y su llamada aparece como perdida.</translation>
    </message>
    <message>
        <source>Let anyone ring</source>
        <translation>Permitir que llame cualquiera</translation>
    </message>
    <message>
        <source>Otherwise only contacts and people with your invitation can; others leave a request.</source>
        <translation>Si no, solo pueden llamar tus contactos y quienes tengan tu invitación; los demás dejan una solicitud.</translation>
    </message>
    <message>
        <source>Look for contacts who are online</source>
        <translation>Buscar contactos en línea</translation>
    </message>
    <message>
        <source>Sends a little data now and then. Contacts who look can still see you.</source>
        <translation>Envía unos pocos datos de vez en cuando. Los contactos que busquen pueden verte de todos modos.</translation>
    </message>
    <message>
        <source>Replace my invitation</source>
        <translation>Reemplazar mi invitación</translation>
    </message>
    <message>
        <source>Clear recent calls</source>
        <translation>Borrar llamadas recientes</translation>
    </message>
    <message>
        <source>Blocked people</source>
        <translation>Personas bloqueadas</translation>
    </message>
    <message>
        <source>Nobody. You can block someone on their page.</source>
        <translation>Nadie. Puedes bloquear a alguien desde su página.</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Make a backup</source>
        <translation>Crear una copia</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>Código de recuperación</translation>
    </message>
    <message>
        <source>Short enough for paper. It brings back your identity, but no contacts.</source>
        <translation>Cabe en un papel. Recupera tu identidad, pero no los contactos.</translation>
    </message>
    <message>
        <source>Show my code</source>
        <translation>Mostrar mi código</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Introducir un código</translation>
    </message>
    <message>
        <source>Set a passphrase</source>
        <translation>Crear contraseña</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitarla</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Encrypts your identity, contacts and calls on this computer, and lets you lock Sotto.</source>
        <translation>Cifra tu identidad, contactos y llamadas en este equipo, y te permite bloquear Sotto.</translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation>Cambiar la contraseña</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contactos</translation>
    </message>
    <message>
        <source>As vCard files, which other address books can read too.</source>
        <translation>Como archivos vCard, que otras agendas también pueden leer.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Translations are machine-made, and may have mistakes. During a call, a change waits for its end.</source>
        <translation>Las traducciones son automáticas y pueden tener errores. Durante una llamada, el cambio se aplica al terminar.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clara</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscura</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Start when I log in</source>
        <translation>Abrir al iniciar sesión</translation>
    </message>
    <message>
        <source>Calls can ring only while Sotto is running.</source>
        <translation>Las llamadas solo suenan mientras Sotto está abierto.</translation>
    </message>
    <message>
        <source>Open invitations that I click</source>
        <translation>Abrir invitaciones al hacer clic</translation>
    </message>
    <message>
        <source>Makes this Sotto the program for sotto: links.</source>
        <translation>Hace que este Sotto abra los enlaces sotto:.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Sotto %1</source>
        <translation>Sotto %1</translation>
    </message>
    <message>
        <source>QUIC, or else TCP</source>
        <translation>QUIC o, si no, TCP</translation>
    </message>
    <message>
        <source>Hide my address</source>
        <translation>Ocultar mi dirección</translation>
    </message>
    <message>
        <source>Three: the safest</source>
        <translation>Tres: lo más seguro</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>One: it sees both ends</source>
        <translation>Uno: ve ambos extremos</translation>
    </message>
    <message>
        <source>Relays (helper computers)</source>
        <translation>Repetidores (equipos auxiliares)</translation>
    </message>
    <message>
        <source>Relays of a hidden call</source>
        <translation>Repetidores al ocultar</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Calls will stop</source>
        <translation>Las llamadas se detendrán</translation>
    </message>
    <message>
        <source>Hiding needs helper computers, and you have none. Until you add some under Advanced, you cannot call or be called.</source>
        <translation>Para ocultarte hacen falta equipos auxiliares, y no tienes ninguno. Hasta que añadas alguno en Avanzado, no podrás llamar ni recibir llamadas.</translation>
    </message>
    <message>
        <source>Hide and stop calls</source>
        <translation>Ocultar y parar las llamadas</translation>
    </message>
    <message>
        <source>Everything goes through a row of helper computers, which you add under Advanced, and only the first sees where you are. Someone who watches both ends can still match them. Send new invitations after changing this.</source>
        <translation>Todo pasa por una fila de equipos auxiliares, que añades en Avanzado, y solo el primero ve dónde estás. Quien vigile ambos extremos aún puede relacionarlos. Envía invitaciones nuevas tras cambiar esto.</translation>
    </message>
    <message>
        <source>If your desktop keeps F8 from Sotto in other windows, give the commands “sotto --do talk” and “sotto --do quiet” shortcuts in its settings.</source>
        <translation>Si tu escritorio no pasa F8 a Sotto en otras ventanas, asigna en sus ajustes atajos a los comandos «sotto --do talk» y «sotto --do quiet».</translation>
    </message>
    <message>
        <source>You are heard only while you hold F8.</source>
        <translation>Solo se te oye mientras mantienes F8.</translation>
    </message>
    <message>
        <source>Show names and messages in notifications</source>
        <translation>Mostrar nombres y mensajes en las notificaciones</translation>
    </message>
    <message>
        <source>My computers</source>
        <translation>Mis equipos</translation>
    </message>
    <message>
        <source>Use Sotto on up to five computers, and cut off one that is lost.</source>
        <translation>Usa Sotto en hasta cinco equipos y desconecta el que se pierda.</translation>
    </message>
    <message>
        <source>Show my computers</source>
        <translation>Mostrar mis equipos</translation>
    </message>
    <message>
        <source>Your identity exists only on your computer, and nobody can replace it. A backup brings back everything.</source>
        <translation>Tu identidad solo existe en tu equipo, y nadie puede reemplazarla. Una copia de seguridad lo recupera todo.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SharingPage</name>
    <message>
        <source>You need none of this to make calls. If Ada shares her contact Ben, those who know her as ada can call ben.ada.</source>
        <translation>No necesitas nada de esto para llamar. Si Ada comparte su contacto Ben, quienes la conocen como ada pueden llamar a ben.ada.</translation>
    </message>
    <message>
        <source>Open the full editor</source>
        <translation>Abrir el editor completo</translation>
    </message>
    <message>
        <source>Who may find my contacts through me</source>
        <translation>Quién puede encontrar a mis contactos a través de mí</translation>
    </message>
    <message>
        <source>Anyone who knows you can find the contacts that you share, by your name for them. The others stay private.</source>
        <translation>Cualquiera que te conozca puede encontrar los contactos que compartas, por el nombre que les das. Los demás siguen siendo privados.</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Dejar de compartir</translation>
    </message>
    <message>
        <source>Shared contacts</source>
        <translation>Contactos compartidos</translation>
    </message>
    <message>
        <source>Share a contact</source>
        <translation>Compartir un contacto</translation>
    </message>
    <message>
        <source>Ask them first.</source>
        <translation>Pregúntale antes.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Add a public detail</source>
        <translation>Añadir un dato público</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Qué es</translation>
    </message>
    <message>
        <source>One word, such as email or hours.</source>
        <translation>Una palabra, como correo u horario.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>My public details</source>
        <translation>Mis datos públicos</translation>
    </message>
    <message>
        <source>Anyone who knows you can look these up, such as the hours at which you like to be called.</source>
        <translation>Cualquiera que te conozca puede consultarlos, como las horas a las que prefieres que te llamen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add a detail</source>
        <translation>Añadir un dato</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Sharing and names</source>
        <translation>Compartir y nombres</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Shortcuts</name>
    <message>
        <source>Answer</source>
        <translation>Contestar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Colgar</translation>
    </message>
    <message>
        <source>Mute or unmute</source>
        <translation>Silenciar o activar el micrófono</translation>
    </message>
    <message>
        <source>Hold or resume</source>
        <translation>Poner en espera o reanudar</translation>
    </message>
    <message>
        <source>Talk, with push to talk</source>
        <translation>Hablar, con «Pulsar para hablar»</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contactos</translation>
    </message>
    <message>
        <source>Recent calls</source>
        <translation>Llamadas recientes</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Solicitudes</translation>
    </message>
    <message>
        <source>Invite someone</source>
        <translation>Invitar a alguien</translation>
    </message>
    <message>
        <source>I have an invitation</source>
        <translation>Tengo una invitación</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Delay breakdown</source>
        <translation>Desglose del retardo</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear Sotto</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>Cerrar la ventana</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Sidebar</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contactos</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Solicitudes</translation>
    </message>
    <message>
        <source>Sotto</source>
        <translation>Sotto</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Página de inicio</translation>
    </message>
    <message>
        <source>Invite someone</source>
        <translation>Invitar a alguien</translation>
    </message>
    <message>
        <source>I have an invitation</source>
        <translation>Tengo una invitación</translation>
    </message>
    <message>
        <source>Do not disturb: nothing rings</source>
        <translation>No molestar: no suena nada</translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation>No molestar</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Missed (%L1)</source>
        <translation>Perdidas (%L1)</translation>
    </message>
    <message>
        <source>Requests (%L1)</source>
        <translation>Solicitudes (%L1)</translation>
    </message>
    <message>
        <source>Press Enter to open this invitation.</source>
        <translation>Pulsa Enter para abrir esta invitación.</translation>
    </message>
    <message>
        <source>Press Enter to call this name.</source>
        <translation>Pulsa Enter para llamar a este nombre.</translation>
    </message>
    <message>
        <source>Nobody here has that name.</source>
        <translation>Aquí no hay nadie con ese nombre.</translation>
    </message>
    <message>
        <source>No contacts yet. Invite someone, or add an invitation that you were sent.</source>
        <translation>Aún no hay contactos. Invita a alguien o añade una invitación que te hayan enviado.</translation>
    </message>
    <message>
        <source>No calls yet. Choose a contact, and press Call.</source>
        <translation>Aún no hay llamadas. Elige un contacto y pulsa Llamar.</translation>
    </message>
    <message>
        <source>No requests. People who use your invitation appear here.</source>
        <translation>No hay solicitudes. Aquí aparecen quienes usan tu invitación.</translation>
    </message>
    <message>
        <source>My name and photo</source>
        <translation>Mi nombre y foto</translation>
    </message>
    <message>
        <source>Only a backup keeps your identity and your contacts safe.</source>
        <translation>Solo una copia de seguridad protege tu identidad y tus contactos.</translation>
    </message>
    <message>
        <source>Make a backup</source>
        <translation>Hacer una copia</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Sharing and names</source>
        <translation>Compartir y nombres</translation>
    </message>
    <message>
        <source>Group call</source>
        <translation>Llamada de grupo</translation>
    </message>
    <message>
        <source>Rejoin the call</source>
        <translation>Volver a la llamada</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SmallCall</name>
    <message>
        <source>Them</source>
        <translation>La otra persona</translation>
    </message>
    <message>
        <source>Show call</source>
        <translation>Ver llamada</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Colgar</translation>
    </message>
    <message>
        <source>%1 – Sotto</source>
        <translation>%1 – Sotto</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Activar micro</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>They are muted</source>
        <translation>Tiene el micro silenciado</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SoundCheck</name>
    <message>
        <source>Hear myself</source>
        <translation>Escucharme</translation>
    </message>
    <message>
        <source>Microphone level</source>
        <translation>Nivel del micrófono</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>Detener la prueba</translation>
    </message>
    <message>
        <source>Hear how you sound to others. Headphones work best.</source>
        <translation>Escucha cómo te oyen los demás. Mejor con auriculares.</translation>
    </message>
    <message>
        <source>That was too loud. Move back, or turn the microphone down.</source>
        <translation>Sonó demasiado fuerte. Aléjate o baja el volumen del micrófono.</translation>
    </message>
    <message>
        <source>Your microphone works. Do you hear yourself?</source>
        <translation>Tu micrófono funciona. ¿Te oyes?</translation>
    </message>
    <message>
        <source>Say something. If the bar stays still, try another microphone.</source>
        <translation>Di algo. Si la barra no se mueve, prueba otro micrófono.</translation>
    </message>
</context>
<context>
    <name>sotto::ui::SoundControls</name>
    <message>
        <source>Microphone</source>
        <translation>Micrófono</translation>
    </message>
    <message>
        <source>Microphone channel</source>
        <translation>Canal del micrófono</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Altavoz</translation>
    </message>
    <message>
        <source>Ring on</source>
        <translation>Timbre en</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Todos los canales</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Canal %1</translation>
    </message>
</context>
<context>
    <name>sotto::ui::StartPage</name>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>I have an invitation</source>
        <translation>Tengo una invitación</translation>
    </message>
    <message>
        <source>Test my sound</source>
        <translation>Probar mi sonido</translation>
    </message>
    <message>
        <source>Import contacts</source>
        <translation>Importar contactos</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>Hola, %1</translation>
    </message>
    <message>
        <source>To call someone, one of you invites the other. You need to do that only once.</source>
        <translation>Para llamar a alguien, uno de los dos invita al otro. Solo hay que hacerlo una vez.</translation>
    </message>
    <message>
        <source>Choose a contact to call, or add someone new.</source>
        <translation>Elige un contacto para llamar o añade a alguien nuevo.</translation>
    </message>
    <message>
        <source>Copy my invitation</source>
        <translation>Copiar mi invitación</translation>
    </message>
    <message>
        <source>Invite with spoken words</source>
        <translation>Invitar con palabras habladas</translation>
    </message>
</context>
<context>
    <name>sotto::ui::TalkKeyPortal</name>
    <message>
        <source>Talk, with push to talk</source>
        <translation>Hablar, con pulsar para hablar</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Timeline</name>
    <message>
        <source>Delay over time</source>
        <translation>Evolución del retardo</translation>
    </message>
    <message>
        <source>▼ Outlier</source>
        <translation>▼ Pico</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
</context>
<context>
    <name>sotto::ui::TimelineView</name>
    <message>
        <source>None: no stage has taken much longer than usual.</source>
        <translation>Ninguno: ninguna etapa ha tardado mucho más de lo normal.</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Picos</translation>
    </message>
    <message>
        <source>Caused by</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Momento</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Sentido</translation>
    </message>
    <message>
        <source>Later by</source>
        <translation>Retardo extra</translation>
    </message>
</context>
<context>
    <name>sotto::ui::Tray</name>
    <message>
        <source>Show Sotto</source>
        <translation>Mostrar Sotto</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Contestar</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Colgar</translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation>No molestar</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Sotto: calls cannot ring</source>
        <translation>Sotto: las llamadas no pueden sonar</translation>
    </message>
    <message>
        <source>Sotto: do not disturb</source>
        <translation>Sotto: no molestar</translation>
    </message>
    <message>
        <source>Sotto: calls will ring</source>
        <translation>Sotto: las llamadas sonarán</translation>
    </message>
    <message>
        <source>Sotto: in a call, muted</source>
        <translation>Sotto: en llamada, silenciado</translation>
    </message>
    <message>
        <source>Sotto: in a call</source>
        <translation>Sotto: en llamada</translation>
    </message>
    <message>
        <source>Sotto: incoming call</source>
        <translation>Sotto: llamada entrante</translation>
    </message>
    <message>
        <source>Sotto: you missed a call</source>
        <translation>Sotto: tienes una llamada perdida</translation>
    </message>
    <message>
        <source>Sotto: you have a new message</source>
        <translation>Sotto: tienes un mensaje nuevo</translation>
    </message>
</context>
<context>
    <name>sotto::ui::TrialView</name>
    <message>
        <source>Make Sotto&apos;s network worse, in each direction, and watch what that does to your call. The other person hears it too. It stops when the call ends.</source>
        <translation>Empeora la red de Sotto, en cada sentido, y observa cómo afecta a tu llamada. La otra persona también lo oye. Se detiene al terminar la llamada.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Jitter</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Rate limit</source>
        <translation>Límite de tasa</translation>
    </message>
    <message>
        <source>%L1 kbit/s</source>
        <translation>%L1 kbit/s</translation>
    </message>
</context>
<context>
    <name>sotto::ui::UnlockPage</name>
    <message>
        <source>Sotto is locked</source>
        <translation>Sotto está bloqueado</translation>
    </message>
    <message>
        <source>Calls cannot ring until you unlock it.</source>
        <translation>Las llamadas no sonarán hasta que lo desbloquees.</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Nobody can reset a passphrase</source>
        <translation>Nadie puede restablecer una contraseña</translation>
    </message>
    <message>
        <source>You can start again from a backup or your recovery code. Quit Sotto, give the folder below another name, and start Sotto again. Keep that folder, in case you remember.

%1</source>
        <translation>Puedes empezar de nuevo con una copia de seguridad o tu código de recuperación. Sal de Sotto, cambia el nombre de la carpeta de abajo y vuelve a abrir Sotto. Conserva esa carpeta, por si recuerdas la contraseña.

%1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>I have forgotten it</source>
        <translation>La olvidé</translation>
    </message>
</context>
<context>
    <name>sotto::ui::WelcomePage</name>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Welcome to Sotto</source>
        <translation>Te damos la bienvenida a Sotto</translation>
    </message>
    <message>
        <source>Check your sound</source>
        <translation>Revisa tu sonido</translation>
    </message>
    <message>
        <source>Private calls, straight from your computer to theirs. There is no account to make.</source>
        <translation>Llamadas privadas, directas de tu equipo al suyo. Sin crear ninguna cuenta.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>The people you invite or call will see it.</source>
        <translation>Las personas a las que invites o llames verán este nombre.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>I have a backup</source>
        <translation>Tengo una copia de seguridad</translation>
    </message>
    <message>
        <source>I have a recovery code</source>
        <translation>Tengo un código de recuperación</translation>
    </message>
    <message>
        <source>You can change all of this later, also during a call.</source>
        <translation>Puedes cambiar todo esto más tarde, incluso durante una llamada.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Type a name; a nickname will do.</source>
        <translation>Escribe un nombre; basta con un apodo.</translation>
    </message>
    <message>
        <source>I use Sotto on another computer</source>
        <translation>Uso Sotto en otro equipo</translation>
    </message>
</context>
</TS>
