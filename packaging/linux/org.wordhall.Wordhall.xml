<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wordhall-pack">
    <comment>Wordhall word pack</comment>
    <comment xml:lang="de">Wordhall-Wortpaket</comment>
    <comment xml:lang="es">Paquete de palabras de Wordhall</comment>
    <comment xml:lang="fr">Paquet de mots Wordhall</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.wordhall.Wordhall"/>
    <glob pattern="*.wordhall"/>
  </mime-type>
</mime-info>
