(function(name,data){
 if(typeof onTileMapLoaded === 'undefined') {
  if(typeof TileMaps === 'undefined') TileMaps = {};
  TileMaps[name] = data;
 } else {
  onTileMapLoaded(name,data);
 }
 if(typeof module === 'object' && module && module.exports) {
  module.exports = data;
 }})("other",
{ "compressionlevel":-1,
 "height":5,
 "infinite":false,
 "layers":[
        {
         "data":[0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 2, 2, 13, 0, 0, 13, 2, 13, 2, 2, 0, 0, 2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 2, 13, 0],
         "height":5,
         "id":1,
         "name":"Floor",
         "opacity":1,
         "type":"tilelayer",
         "visible":true,
         "width":7,
         "x":0,
         "y":0
        }],
 "nextlayerid":2,
 "nextobjectid":1,
 "orientation":"orthogonal",
 "properties":[
        {
         "name":"author",
         "type":"string",
         "value":"\u00c5sa"
        }, 
        {
         "name":"format",
         "type":"int",
         "value":1
        }, 
        {
         "name":"title",
         "type":"string",
         "value":"\u00c5sa's Keep"
        }],
 "renderorder":"right-down",
 "tiledversion":"1.8.2",
 "tileheight":16,
 "tilesets":[
        {
         "firstgid":1,
         "source":"..\/..\/..\/assets\/tiled\/rooms.tsx"
        }, 
        {
         "columns":7,
         "firstgid":22,
         "image":"..\/..\/..\/assets\/tiled\/rooms.png",
         "imageheight":48,
         "imagewidth":112,
         "margin":0,
         "name":"own",
         "spacing":0,
         "tilecount":21,
         "tileheight":16,
         "tiles":[
                {
                 "id":0,
                 "properties":[
                        {
                         "name":"contents",
                         "type":"string",
                         "value":"goblin x2, skeleton"
                        }],
                 "type":"monster"
                }, 
                {
                 "id":1,
                 "properties":[
                        {
                         "name":"contents",
                         "type":"string",
                         "value":"rope,\nhealth drink"
                        }, 
                        {
                         "name":"name",
                         "type":"string",
                         "value":"Pantry"
                        }],
                 "type":"empty"
                }],
         "tilewidth":16
        }],
 "tilewidth":16,
 "type":"map",
 "version":"1.8",
 "width":7
});