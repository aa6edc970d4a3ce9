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
  <mime-type type="application/x-wordhall-results">
    <comment>Wordhall homework results</comment>
    <comment xml:lang="de">Wordhall-Hausaufgabenergebnisse</comment>
    <comment xml:lang="es">Resultados de deberes de Wordhall</comment>
    <comment xml:lang="fr">Résultats de devoirs Wordhall</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.wordhall.Wordhall"/>
    <glob pattern="*.wordhall-results"/>
  </mime-type>
</mime-info>
