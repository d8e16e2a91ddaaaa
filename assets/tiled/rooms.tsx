<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Three Doors rooms" tilewidth="16" tileheight="16" tilecount="22" columns="7">
 <image source="rooms.png" width="112" height="64"/>
 <tile id="0" type="start"/>
 <tile id="1" type="empty"/>
 <tile id="2" type="monster"/>
 <tile id="3" type="trap"/>
 <tile id="4" type="obstacle"/>
 <tile id="5" type="secret"/>
 <tile id="6" type="map"/>
 <tile id="7" type="small key"/>
 <tile id="8" type="locked"/>
 <tile id="9" type="boss key"/>
 <tile id="10" type="boss"/>
 <tile id="11" type="exit"/>
 <tile id="12" type="wall"/>
 <tile id="13" type="empty"><properties><property name="contents" value="nothing"/></properties></tile>
 <tile id="14" type="monster"><properties><property name="contents" value="goblin"/></properties></tile>
 <tile id="15" type="monster"><properties><property name="contents" value="skeleton"/></properties></tile>
 <tile id="16" type="monster"><properties><property name="contents" value="dark elf"/></properties></tile>
 <tile id="17" type="empty"><properties><property name="contents" value="health drink"/></properties></tile>
 <tile id="18" type="empty"><properties><property name="contents" value="strength potion"/></properties></tile>
 <tile id="19" type="empty"><properties><property name="contents" value="rope"/></properties></tile>
 <tile id="20" type="stair down"/>
 <tile id="21" type="stair up"/>
</tileset>
