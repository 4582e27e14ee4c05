<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ruin" tilewidth="16" tileheight="16" tilecount="1360" columns="16">
 <image source="ruin.png" width="256" height="1360" />
 <tile id="66" probability="0.15" />
 <tile id="67" probability="0.15" />
 <tile id="68" probability="0.15" />
 <tile id="102" probability="0.35" />
 <tile id="103">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="105">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="107">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="109">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="111">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="113">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="115" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="116" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="117" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="118" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="119" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="2" width="7" height="12" />
  </objectgroup>
 </tile>
 <tile id="120" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="12" height="7" />
  </objectgroup>
 </tile>
 <tile id="121" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="2" width="7" height="12" />
  </objectgroup>
 </tile>
 <tile id="177">
  <properties>
   <property name="light" type="color" value="#5860ffe0" />
   <property name="light_flicker" type="float" value="0.0" />
   <property name="light_radius" type="int" value="52" />
   <property name="light_x" type="int" value="-8" />
   <property name="light_y" type="int" value="5" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="light" type="color" value="#b8ffa450" />
   <property name="light_flicker" type="float" value="0.8" />
   <property name="light_radius" type="int" value="80" />
   <property name="light_x" type="int" value="0" />
   <property name="light_y" type="int" value="-2" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="light" type="color" value="#b8ffa450" />
   <property name="light_flicker" type="float" value="0.8" />
   <property name="light_radius" type="int" value="80" />
   <property name="light_x" type="int" value="0" />
   <property name="light_y" type="int" value="0" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="light" type="color" value="#ffff8030" />
   <property name="light_flicker" type="float" value="1.0" />
   <property name="light_radius" type="int" value="44" />
   <property name="light_x" type="int" value="8" />
   <property name="light_y" type="int" value="-3" />
  </properties>
 </tile>
 <tile id="286">
  <animation>
   <frame tileid="286" duration="220" />
   <frame tileid="294" duration="220" />
   <frame tileid="296" duration="220" />
   <frame tileid="298" duration="220" />
   <frame tileid="300" duration="220" />
   <frame tileid="318" duration="220" />
   <frame tileid="326" duration="220" />
   <frame tileid="328" duration="220" />
  </animation>
 </tile>
 <tile id="287">
  <animation>
   <frame tileid="287" duration="220" />
   <frame tileid="295" duration="220" />
   <frame tileid="297" duration="220" />
   <frame tileid="299" duration="220" />
   <frame tileid="301" duration="220" />
   <frame tileid="319" duration="220" />
   <frame tileid="327" duration="220" />
   <frame tileid="329" duration="220" />
  </animation>
 </tile>
 <tile id="302">
  <animation>
   <frame tileid="302" duration="220" />
   <frame tileid="310" duration="220" />
   <frame tileid="312" duration="220" />
   <frame tileid="314" duration="220" />
   <frame tileid="316" duration="220" />
   <frame tileid="334" duration="220" />
   <frame tileid="342" duration="220" />
   <frame tileid="344" duration="220" />
  </animation>
 </tile>
 <tile id="303">
  <animation>
   <frame tileid="303" duration="220" />
   <frame tileid="311" duration="220" />
   <frame tileid="313" duration="220" />
   <frame tileid="315" duration="220" />
   <frame tileid="317" duration="220" />
   <frame tileid="335" duration="220" />
   <frame tileid="343" duration="220" />
   <frame tileid="345" duration="220" />
  </animation>
 </tile>
 <tile id="330">
  <animation>
   <frame tileid="330" duration="220" />
   <frame tileid="349" duration="220" />
   <frame tileid="358" duration="220" />
   <frame tileid="396" duration="220" />
   <frame tileid="444" duration="220" />
   <frame tileid="492" duration="220" />
   <frame tileid="540" duration="220" />
   <frame tileid="576" duration="220" />
  </animation>
 </tile>
 <tile id="331">
  <animation>
   <frame tileid="331" duration="220" />
   <frame tileid="350" duration="220" />
   <frame tileid="359" duration="220" />
   <frame tileid="397" duration="220" />
   <frame tileid="445" duration="220" />
   <frame tileid="493" duration="220" />
   <frame tileid="541" duration="220" />
   <frame tileid="577" duration="220" />
  </animation>
 </tile>
 <tile id="332">
  <animation>
   <frame tileid="332" duration="220" />
   <frame tileid="351" duration="220" />
   <frame tileid="360" duration="220" />
   <frame tileid="398" duration="220" />
   <frame tileid="446" duration="220" />
   <frame tileid="494" duration="220" />
   <frame tileid="542" duration="220" />
   <frame tileid="578" duration="220" />
  </animation>
 </tile>
 <tile id="346">
  <animation>
   <frame tileid="346" duration="220" />
   <frame tileid="365" duration="220" />
   <frame tileid="374" duration="220" />
   <frame tileid="412" duration="220" />
   <frame tileid="460" duration="220" />
   <frame tileid="508" duration="220" />
   <frame tileid="556" duration="220" />
   <frame tileid="592" duration="220" />
  </animation>
 </tile>
 <tile id="347">
  <animation>
   <frame tileid="347" duration="220" />
   <frame tileid="366" duration="220" />
   <frame tileid="375" duration="220" />
   <frame tileid="413" duration="220" />
   <frame tileid="461" duration="220" />
   <frame tileid="509" duration="220" />
   <frame tileid="557" duration="220" />
   <frame tileid="593" duration="220" />
  </animation>
 </tile>
 <tile id="348">
  <animation>
   <frame tileid="348" duration="220" />
   <frame tileid="367" duration="220" />
   <frame tileid="376" duration="220" />
   <frame tileid="414" duration="220" />
   <frame tileid="462" duration="220" />
   <frame tileid="510" duration="220" />
   <frame tileid="558" duration="220" />
   <frame tileid="594" duration="220" />
  </animation>
 </tile>
 <tile id="361">
  <animation>
   <frame tileid="361" duration="220" />
   <frame tileid="378" duration="220" />
   <frame tileid="379" duration="220" />
   <frame tileid="399" duration="220" />
   <frame tileid="431" duration="220" />
   <frame tileid="463" duration="220" />
   <frame tileid="495" duration="220" />
   <frame tileid="527" duration="220" />
  </animation>
 </tile>
 <tile id="362">
  <animation>
   <frame tileid="362" duration="220" />
   <frame tileid="381" duration="220" />
   <frame tileid="390" duration="220" />
   <frame tileid="428" duration="220" />
   <frame tileid="476" duration="220" />
   <frame tileid="524" duration="220" />
   <frame tileid="572" duration="220" />
   <frame tileid="608" duration="220" />
  </animation>
 </tile>
 <tile id="363">
  <animation>
   <frame tileid="363" duration="220" />
   <frame tileid="382" duration="220" />
   <frame tileid="391" duration="220" />
   <frame tileid="429" duration="220" />
   <frame tileid="477" duration="220" />
   <frame tileid="525" duration="220" />
   <frame tileid="573" duration="220" />
   <frame tileid="609" duration="220" />
  </animation>
 </tile>
 <tile id="364">
  <animation>
   <frame tileid="364" duration="220" />
   <frame tileid="383" duration="220" />
   <frame tileid="392" duration="220" />
   <frame tileid="430" duration="220" />
   <frame tileid="478" duration="220" />
   <frame tileid="526" duration="220" />
   <frame tileid="574" duration="220" />
   <frame tileid="610" duration="220" />
  </animation>
 </tile>
 <tile id="377">
  <animation>
   <frame tileid="377" duration="220" />
   <frame tileid="394" duration="220" />
   <frame tileid="395" duration="220" />
   <frame tileid="415" duration="220" />
   <frame tileid="447" duration="220" />
   <frame tileid="479" duration="220" />
   <frame tileid="511" duration="220" />
   <frame tileid="543" duration="220" />
  </animation>
 </tile>
 <tile id="579">
  <animation>
   <frame tileid="579" duration="220" />
   <frame tileid="583" duration="220" />
   <frame tileid="587" duration="220" />
   <frame tileid="640" duration="220" />
   <frame tileid="644" duration="220" />
   <frame tileid="648" duration="220" />
   <frame tileid="652" duration="220" />
   <frame tileid="704" duration="220" />
  </animation>
 </tile>
 <tile id="580">
  <animation>
   <frame tileid="580" duration="220" />
   <frame tileid="584" duration="220" />
   <frame tileid="588" duration="220" />
   <frame tileid="641" duration="220" />
   <frame tileid="645" duration="220" />
   <frame tileid="649" duration="220" />
   <frame tileid="653" duration="220" />
   <frame tileid="705" duration="220" />
  </animation>
 </tile>
 <tile id="581">
  <animation>
   <frame tileid="581" duration="220" />
   <frame tileid="585" duration="220" />
   <frame tileid="589" duration="220" />
   <frame tileid="642" duration="220" />
   <frame tileid="646" duration="220" />
   <frame tileid="650" duration="220" />
   <frame tileid="654" duration="220" />
   <frame tileid="706" duration="220" />
  </animation>
 </tile>
 <tile id="582">
  <animation>
   <frame tileid="582" duration="220" />
   <frame tileid="586" duration="220" />
   <frame tileid="590" duration="220" />
   <frame tileid="643" duration="220" />
   <frame tileid="647" duration="220" />
   <frame tileid="651" duration="220" />
   <frame tileid="655" duration="220" />
   <frame tileid="707" duration="220" />
  </animation>
 </tile>
 <tile id="595">
  <animation>
   <frame tileid="595" duration="220" />
   <frame tileid="599" duration="220" />
   <frame tileid="603" duration="220" />
   <frame tileid="656" duration="220" />
   <frame tileid="660" duration="220" />
   <frame tileid="664" duration="220" />
   <frame tileid="668" duration="220" />
   <frame tileid="720" duration="220" />
  </animation>
 </tile>
 <tile id="596">
  <animation>
   <frame tileid="596" duration="220" />
   <frame tileid="600" duration="220" />
   <frame tileid="604" duration="220" />
   <frame tileid="657" duration="220" />
   <frame tileid="661" duration="220" />
   <frame tileid="665" duration="220" />
   <frame tileid="669" duration="220" />
   <frame tileid="721" duration="220" />
  </animation>
 </tile>
 <tile id="597">
  <animation>
   <frame tileid="597" duration="220" />
   <frame tileid="601" duration="220" />
   <frame tileid="605" duration="220" />
   <frame tileid="658" duration="220" />
   <frame tileid="662" duration="220" />
   <frame tileid="666" duration="220" />
   <frame tileid="670" duration="220" />
   <frame tileid="722" duration="220" />
  </animation>
 </tile>
 <tile id="598">
  <animation>
   <frame tileid="598" duration="220" />
   <frame tileid="602" duration="220" />
   <frame tileid="606" duration="220" />
   <frame tileid="659" duration="220" />
   <frame tileid="663" duration="220" />
   <frame tileid="667" duration="220" />
   <frame tileid="671" duration="220" />
   <frame tileid="723" duration="220" />
  </animation>
 </tile>
 <tile id="611">
  <animation>
   <frame tileid="611" duration="220" />
   <frame tileid="615" duration="220" />
   <frame tileid="619" duration="220" />
   <frame tileid="672" duration="220" />
   <frame tileid="676" duration="220" />
   <frame tileid="680" duration="220" />
   <frame tileid="684" duration="220" />
   <frame tileid="736" duration="220" />
  </animation>
 </tile>
 <tile id="612">
  <animation>
   <frame tileid="612" duration="220" />
   <frame tileid="616" duration="220" />
   <frame tileid="620" duration="220" />
   <frame tileid="673" duration="220" />
   <frame tileid="677" duration="220" />
   <frame tileid="681" duration="220" />
   <frame tileid="685" duration="220" />
   <frame tileid="737" duration="220" />
  </animation>
 </tile>
 <tile id="613">
  <animation>
   <frame tileid="613" duration="220" />
   <frame tileid="617" duration="220" />
   <frame tileid="621" duration="220" />
   <frame tileid="674" duration="220" />
   <frame tileid="678" duration="220" />
   <frame tileid="682" duration="220" />
   <frame tileid="686" duration="220" />
   <frame tileid="738" duration="220" />
  </animation>
 </tile>
 <tile id="614">
  <animation>
   <frame tileid="614" duration="220" />
   <frame tileid="618" duration="220" />
   <frame tileid="622" duration="220" />
   <frame tileid="675" duration="220" />
   <frame tileid="679" duration="220" />
   <frame tileid="683" duration="220" />
   <frame tileid="687" duration="220" />
   <frame tileid="739" duration="220" />
  </animation>
 </tile>
 <tile id="627">
  <animation>
   <frame tileid="627" duration="220" />
   <frame tileid="631" duration="220" />
   <frame tileid="635" duration="220" />
   <frame tileid="688" duration="220" />
   <frame tileid="692" duration="220" />
   <frame tileid="696" duration="220" />
   <frame tileid="700" duration="220" />
   <frame tileid="752" duration="220" />
  </animation>
 </tile>
 <tile id="628">
  <animation>
   <frame tileid="628" duration="220" />
   <frame tileid="632" duration="220" />
   <frame tileid="636" duration="220" />
   <frame tileid="689" duration="220" />
   <frame tileid="693" duration="220" />
   <frame tileid="697" duration="220" />
   <frame tileid="701" duration="220" />
   <frame tileid="753" duration="220" />
  </animation>
 </tile>
 <tile id="629">
  <animation>
   <frame tileid="629" duration="220" />
   <frame tileid="633" duration="220" />
   <frame tileid="637" duration="220" />
   <frame tileid="690" duration="220" />
   <frame tileid="694" duration="220" />
   <frame tileid="698" duration="220" />
   <frame tileid="702" duration="220" />
   <frame tileid="754" duration="220" />
  </animation>
 </tile>
 <tile id="630">
  <animation>
   <frame tileid="630" duration="220" />
   <frame tileid="634" duration="220" />
   <frame tileid="638" duration="220" />
   <frame tileid="691" duration="220" />
   <frame tileid="695" duration="220" />
   <frame tileid="699" duration="220" />
   <frame tileid="703" duration="220" />
   <frame tileid="755" duration="220" />
  </animation>
 </tile>
 <tile id="709">
  <animation>
   <frame tileid="709" duration="220" />
   <frame tileid="817" duration="220" />
   <frame tileid="824" duration="220" />
   <frame tileid="929" duration="220" />
   <frame tileid="936" duration="220" />
   <frame tileid="1041" duration="220" />
   <frame tileid="1048" duration="220" />
   <frame tileid="1153" duration="220" />
  </animation>
 </tile>
 <tile id="710">
  <animation>
   <frame tileid="710" duration="220" />
   <frame tileid="818" duration="220" />
   <frame tileid="825" duration="220" />
   <frame tileid="930" duration="220" />
   <frame tileid="937" duration="220" />
   <frame tileid="1042" duration="220" />
   <frame tileid="1049" duration="220" />
   <frame tileid="1154" duration="220" />
  </animation>
 </tile>
 <tile id="711">
  <animation>
   <frame tileid="711" duration="220" />
   <frame tileid="819" duration="220" />
   <frame tileid="826" duration="220" />
   <frame tileid="931" duration="220" />
   <frame tileid="938" duration="220" />
   <frame tileid="1043" duration="220" />
   <frame tileid="1050" duration="220" />
   <frame tileid="1155" duration="220" />
  </animation>
 </tile>
 <tile id="712">
  <animation>
   <frame tileid="712" duration="220" />
   <frame tileid="820" duration="220" />
   <frame tileid="827" duration="220" />
   <frame tileid="932" duration="220" />
   <frame tileid="939" duration="220" />
   <frame tileid="1044" duration="220" />
   <frame tileid="1051" duration="220" />
   <frame tileid="1156" duration="220" />
  </animation>
 </tile>
 <tile id="713">
  <animation>
   <frame tileid="713" duration="220" />
   <frame tileid="821" duration="220" />
   <frame tileid="828" duration="220" />
   <frame tileid="933" duration="220" />
   <frame tileid="940" duration="220" />
   <frame tileid="1045" duration="220" />
   <frame tileid="1052" duration="220" />
   <frame tileid="1157" duration="220" />
  </animation>
 </tile>
 <tile id="724">
  <animation>
   <frame tileid="724" duration="220" />
   <frame tileid="832" duration="220" />
   <frame tileid="839" duration="220" />
   <frame tileid="944" duration="220" />
   <frame tileid="951" duration="220" />
   <frame tileid="1056" duration="220" />
   <frame tileid="1063" duration="220" />
   <frame tileid="1168" duration="220" />
  </animation>
 </tile>
 <tile id="725">
  <animation>
   <frame tileid="725" duration="220" />
   <frame tileid="833" duration="220" />
   <frame tileid="840" duration="220" />
   <frame tileid="945" duration="220" />
   <frame tileid="952" duration="220" />
   <frame tileid="1057" duration="220" />
   <frame tileid="1064" duration="220" />
   <frame tileid="1169" duration="220" />
  </animation>
 </tile>
 <tile id="726">
  <animation>
   <frame tileid="726" duration="220" />
   <frame tileid="834" duration="220" />
   <frame tileid="841" duration="220" />
   <frame tileid="946" duration="220" />
   <frame tileid="953" duration="220" />
   <frame tileid="1058" duration="220" />
   <frame tileid="1065" duration="220" />
   <frame tileid="1170" duration="220" />
  </animation>
 </tile>
 <tile id="727">
  <animation>
   <frame tileid="727" duration="220" />
   <frame tileid="835" duration="220" />
   <frame tileid="842" duration="220" />
   <frame tileid="947" duration="220" />
   <frame tileid="954" duration="220" />
   <frame tileid="1059" duration="220" />
   <frame tileid="1066" duration="220" />
   <frame tileid="1171" duration="220" />
  </animation>
 </tile>
 <tile id="728">
  <animation>
   <frame tileid="728" duration="220" />
   <frame tileid="836" duration="220" />
   <frame tileid="843" duration="220" />
   <frame tileid="948" duration="220" />
   <frame tileid="955" duration="220" />
   <frame tileid="1060" duration="220" />
   <frame tileid="1067" duration="220" />
   <frame tileid="1172" duration="220" />
  </animation>
 </tile>
 <tile id="729">
  <animation>
   <frame tileid="729" duration="220" />
   <frame tileid="837" duration="220" />
   <frame tileid="844" duration="220" />
   <frame tileid="949" duration="220" />
   <frame tileid="956" duration="220" />
   <frame tileid="1061" duration="220" />
   <frame tileid="1068" duration="220" />
   <frame tileid="1173" duration="220" />
  </animation>
 </tile>
 <tile id="730">
  <animation>
   <frame tileid="730" duration="220" />
   <frame tileid="838" duration="220" />
   <frame tileid="845" duration="220" />
   <frame tileid="950" duration="220" />
   <frame tileid="957" duration="220" />
   <frame tileid="1062" duration="220" />
   <frame tileid="1069" duration="220" />
   <frame tileid="1174" duration="220" />
  </animation>
 </tile>
 <tile id="740">
  <animation>
   <frame tileid="740" duration="220" />
   <frame tileid="848" duration="220" />
   <frame tileid="855" duration="220" />
   <frame tileid="960" duration="220" />
   <frame tileid="967" duration="220" />
   <frame tileid="1072" duration="220" />
   <frame tileid="1079" duration="220" />
   <frame tileid="1184" duration="220" />
  </animation>
 </tile>
 <tile id="741">
  <animation>
   <frame tileid="741" duration="220" />
   <frame tileid="849" duration="220" />
   <frame tileid="856" duration="220" />
   <frame tileid="961" duration="220" />
   <frame tileid="968" duration="220" />
   <frame tileid="1073" duration="220" />
   <frame tileid="1080" duration="220" />
   <frame tileid="1185" duration="220" />
  </animation>
 </tile>
 <tile id="742">
  <animation>
   <frame tileid="742" duration="220" />
   <frame tileid="850" duration="220" />
   <frame tileid="857" duration="220" />
   <frame tileid="962" duration="220" />
   <frame tileid="969" duration="220" />
   <frame tileid="1074" duration="220" />
   <frame tileid="1081" duration="220" />
   <frame tileid="1186" duration="220" />
  </animation>
 </tile>
 <tile id="743">
  <animation>
   <frame tileid="743" duration="220" />
   <frame tileid="851" duration="220" />
   <frame tileid="858" duration="220" />
   <frame tileid="963" duration="220" />
   <frame tileid="970" duration="220" />
   <frame tileid="1075" duration="220" />
   <frame tileid="1082" duration="220" />
   <frame tileid="1187" duration="220" />
  </animation>
 </tile>
 <tile id="744">
  <animation>
   <frame tileid="744" duration="220" />
   <frame tileid="852" duration="220" />
   <frame tileid="859" duration="220" />
   <frame tileid="964" duration="220" />
   <frame tileid="971" duration="220" />
   <frame tileid="1076" duration="220" />
   <frame tileid="1083" duration="220" />
   <frame tileid="1188" duration="220" />
  </animation>
 </tile>
 <tile id="745">
  <animation>
   <frame tileid="745" duration="220" />
   <frame tileid="853" duration="220" />
   <frame tileid="860" duration="220" />
   <frame tileid="965" duration="220" />
   <frame tileid="972" duration="220" />
   <frame tileid="1077" duration="220" />
   <frame tileid="1084" duration="220" />
   <frame tileid="1189" duration="220" />
  </animation>
 </tile>
 <tile id="746">
  <animation>
   <frame tileid="746" duration="220" />
   <frame tileid="854" duration="220" />
   <frame tileid="861" duration="220" />
   <frame tileid="966" duration="220" />
   <frame tileid="973" duration="220" />
   <frame tileid="1078" duration="220" />
   <frame tileid="1085" duration="220" />
   <frame tileid="1190" duration="220" />
  </animation>
 </tile>
 <tile id="756">
  <animation>
   <frame tileid="756" duration="220" />
   <frame tileid="864" duration="220" />
   <frame tileid="871" duration="220" />
   <frame tileid="976" duration="220" />
   <frame tileid="983" duration="220" />
   <frame tileid="1088" duration="220" />
   <frame tileid="1095" duration="220" />
   <frame tileid="1200" duration="220" />
  </animation>
 </tile>
 <tile id="757">
  <animation>
   <frame tileid="757" duration="220" />
   <frame tileid="865" duration="220" />
   <frame tileid="872" duration="220" />
   <frame tileid="977" duration="220" />
   <frame tileid="984" duration="220" />
   <frame tileid="1089" duration="220" />
   <frame tileid="1096" duration="220" />
   <frame tileid="1201" duration="220" />
  </animation>
 </tile>
 <tile id="758">
  <animation>
   <frame tileid="758" duration="220" />
   <frame tileid="866" duration="220" />
   <frame tileid="873" duration="220" />
   <frame tileid="978" duration="220" />
   <frame tileid="985" duration="220" />
   <frame tileid="1090" duration="220" />
   <frame tileid="1097" duration="220" />
   <frame tileid="1202" duration="220" />
  </animation>
 </tile>
 <tile id="759">
  <animation>
   <frame tileid="759" duration="220" />
   <frame tileid="867" duration="220" />
   <frame tileid="874" duration="220" />
   <frame tileid="979" duration="220" />
   <frame tileid="986" duration="220" />
   <frame tileid="1091" duration="220" />
   <frame tileid="1098" duration="220" />
   <frame tileid="1203" duration="220" />
  </animation>
 </tile>
 <tile id="760">
  <animation>
   <frame tileid="760" duration="220" />
   <frame tileid="868" duration="220" />
   <frame tileid="875" duration="220" />
   <frame tileid="980" duration="220" />
   <frame tileid="987" duration="220" />
   <frame tileid="1092" duration="220" />
   <frame tileid="1099" duration="220" />
   <frame tileid="1204" duration="220" />
  </animation>
 </tile>
 <tile id="761">
  <animation>
   <frame tileid="761" duration="220" />
   <frame tileid="869" duration="220" />
   <frame tileid="876" duration="220" />
   <frame tileid="981" duration="220" />
   <frame tileid="988" duration="220" />
   <frame tileid="1093" duration="220" />
   <frame tileid="1100" duration="220" />
   <frame tileid="1205" duration="220" />
  </animation>
 </tile>
 <tile id="762">
  <animation>
   <frame tileid="762" duration="220" />
   <frame tileid="870" duration="220" />
   <frame tileid="877" duration="220" />
   <frame tileid="982" duration="220" />
   <frame tileid="989" duration="220" />
   <frame tileid="1094" duration="220" />
   <frame tileid="1101" duration="220" />
   <frame tileid="1206" duration="220" />
  </animation>
 </tile>
 <tile id="767">
  <properties>
   <property name="light" type="color" value="#70e0ff70" />
   <property name="light_flicker" type="float" value="1.0" />
   <property name="light_radius" type="int" value="14" />
   <property name="light_x" type="int" value="1" />
   <property name="light_y" type="int" value="-1" />
  </properties>
  <animation>
   <frame tileid="767" duration="220" />
   <frame tileid="768" duration="220" />
   <frame tileid="769" duration="220" />
   <frame tileid="770" duration="220" />
   <frame tileid="771" duration="220" />
   <frame tileid="780" duration="220" />
   <frame tileid="781" duration="220" />
   <frame tileid="782" duration="220" />
  </animation>
 </tile>
 <tile id="772">
  <animation>
   <frame tileid="772" duration="220" />
   <frame tileid="880" duration="220" />
   <frame tileid="887" duration="220" />
   <frame tileid="992" duration="220" />
   <frame tileid="999" duration="220" />
   <frame tileid="1104" duration="220" />
   <frame tileid="1111" duration="220" />
   <frame tileid="1216" duration="220" />
  </animation>
 </tile>
 <tile id="773">
  <animation>
   <frame tileid="773" duration="220" />
   <frame tileid="881" duration="220" />
   <frame tileid="888" duration="220" />
   <frame tileid="993" duration="220" />
   <frame tileid="1000" duration="220" />
   <frame tileid="1105" duration="220" />
   <frame tileid="1112" duration="220" />
   <frame tileid="1217" duration="220" />
  </animation>
 </tile>
 <tile id="774">
  <animation>
   <frame tileid="774" duration="220" />
   <frame tileid="882" duration="220" />
   <frame tileid="889" duration="220" />
   <frame tileid="994" duration="220" />
   <frame tileid="1001" duration="220" />
   <frame tileid="1106" duration="220" />
   <frame tileid="1113" duration="220" />
   <frame tileid="1218" duration="220" />
  </animation>
 </tile>
 <tile id="775">
  <animation>
   <frame tileid="775" duration="220" />
   <frame tileid="883" duration="220" />
   <frame tileid="890" duration="220" />
   <frame tileid="995" duration="220" />
   <frame tileid="1002" duration="220" />
   <frame tileid="1107" duration="220" />
   <frame tileid="1114" duration="220" />
   <frame tileid="1219" duration="220" />
  </animation>
 </tile>
 <tile id="776">
  <animation>
   <frame tileid="776" duration="220" />
   <frame tileid="884" duration="220" />
   <frame tileid="891" duration="220" />
   <frame tileid="996" duration="220" />
   <frame tileid="1003" duration="220" />
   <frame tileid="1108" duration="220" />
   <frame tileid="1115" duration="220" />
   <frame tileid="1220" duration="220" />
  </animation>
 </tile>
 <tile id="777">
  <animation>
   <frame tileid="777" duration="220" />
   <frame tileid="885" duration="220" />
   <frame tileid="892" duration="220" />
   <frame tileid="997" duration="220" />
   <frame tileid="1004" duration="220" />
   <frame tileid="1109" duration="220" />
   <frame tileid="1116" duration="220" />
   <frame tileid="1221" duration="220" />
  </animation>
 </tile>
 <tile id="778">
  <animation>
   <frame tileid="778" duration="220" />
   <frame tileid="886" duration="220" />
   <frame tileid="893" duration="220" />
   <frame tileid="998" duration="220" />
   <frame tileid="1005" duration="220" />
   <frame tileid="1110" duration="220" />
   <frame tileid="1117" duration="220" />
   <frame tileid="1222" duration="220" />
  </animation>
 </tile>
 <tile id="783">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="784" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="784" duration="140" />
   <frame tileid="785" duration="140" />
   <frame tileid="786" duration="140" />
   <frame tileid="787" duration="140" />
   <frame tileid="795" duration="140" />
   <frame tileid="796" duration="140" />
   <frame tileid="797" duration="140" />
   <frame tileid="798" duration="140" />
  </animation>
 </tile>
 <tile id="788">
  <animation>
   <frame tileid="788" duration="220" />
   <frame tileid="896" duration="220" />
   <frame tileid="903" duration="220" />
   <frame tileid="1008" duration="220" />
   <frame tileid="1015" duration="220" />
   <frame tileid="1120" duration="220" />
   <frame tileid="1127" duration="220" />
   <frame tileid="1232" duration="220" />
  </animation>
 </tile>
 <tile id="789">
  <animation>
   <frame tileid="789" duration="220" />
   <frame tileid="897" duration="220" />
   <frame tileid="904" duration="220" />
   <frame tileid="1009" duration="220" />
   <frame tileid="1016" duration="220" />
   <frame tileid="1121" duration="220" />
   <frame tileid="1128" duration="220" />
   <frame tileid="1233" duration="220" />
  </animation>
 </tile>
 <tile id="790">
  <animation>
   <frame tileid="790" duration="220" />
   <frame tileid="898" duration="220" />
   <frame tileid="905" duration="220" />
   <frame tileid="1010" duration="220" />
   <frame tileid="1017" duration="220" />
   <frame tileid="1122" duration="220" />
   <frame tileid="1129" duration="220" />
   <frame tileid="1234" duration="220" />
  </animation>
 </tile>
 <tile id="791">
  <animation>
   <frame tileid="791" duration="220" />
   <frame tileid="899" duration="220" />
   <frame tileid="906" duration="220" />
   <frame tileid="1011" duration="220" />
   <frame tileid="1018" duration="220" />
   <frame tileid="1123" duration="220" />
   <frame tileid="1130" duration="220" />
   <frame tileid="1235" duration="220" />
  </animation>
 </tile>
 <tile id="792">
  <animation>
   <frame tileid="792" duration="220" />
   <frame tileid="900" duration="220" />
   <frame tileid="907" duration="220" />
   <frame tileid="1012" duration="220" />
   <frame tileid="1019" duration="220" />
   <frame tileid="1124" duration="220" />
   <frame tileid="1131" duration="220" />
   <frame tileid="1236" duration="220" />
  </animation>
 </tile>
 <tile id="793">
  <animation>
   <frame tileid="793" duration="220" />
   <frame tileid="901" duration="220" />
   <frame tileid="908" duration="220" />
   <frame tileid="1013" duration="220" />
   <frame tileid="1020" duration="220" />
   <frame tileid="1125" duration="220" />
   <frame tileid="1132" duration="220" />
   <frame tileid="1237" duration="220" />
  </animation>
 </tile>
 <tile id="794">
  <animation>
   <frame tileid="794" duration="220" />
   <frame tileid="902" duration="220" />
   <frame tileid="909" duration="220" />
   <frame tileid="1014" duration="220" />
   <frame tileid="1021" duration="220" />
   <frame tileid="1126" duration="220" />
   <frame tileid="1133" duration="220" />
   <frame tileid="1238" duration="220" />
  </animation>
 </tile>
 <tile id="799" type="hazard">
  <properties>
   <property name="light" type="color" value="#a0ff7030" />
   <property name="light_flicker" type="float" value="1.0" />
   <property name="light_radius" type="int" value="44" />
   <property name="light_x" type="int" value="-1" />
   <property name="light_y" type="int" value="1" />
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="799" duration="140" />
   <frame tileid="800" duration="140" />
   <frame tileid="801" duration="140" />
   <frame tileid="802" duration="140" />
   <frame tileid="803" duration="140" />
   <frame tileid="811" duration="140" />
   <frame tileid="812" duration="140" />
   <frame tileid="813" duration="140" />
  </animation>
 </tile>
 <tile id="805">
  <animation>
   <frame tileid="805" duration="220" />
   <frame tileid="913" duration="220" />
   <frame tileid="920" duration="220" />
   <frame tileid="1025" duration="220" />
   <frame tileid="1032" duration="220" />
   <frame tileid="1137" duration="220" />
   <frame tileid="1144" duration="220" />
   <frame tileid="1249" duration="220" />
  </animation>
 </tile>
 <tile id="806">
  <animation>
   <frame tileid="806" duration="220" />
   <frame tileid="914" duration="220" />
   <frame tileid="921" duration="220" />
   <frame tileid="1026" duration="220" />
   <frame tileid="1033" duration="220" />
   <frame tileid="1138" duration="220" />
   <frame tileid="1145" duration="220" />
   <frame tileid="1250" duration="220" />
  </animation>
 </tile>
 <tile id="807">
  <animation>
   <frame tileid="807" duration="220" />
   <frame tileid="915" duration="220" />
   <frame tileid="922" duration="220" />
   <frame tileid="1027" duration="220" />
   <frame tileid="1034" duration="220" />
   <frame tileid="1139" duration="220" />
   <frame tileid="1146" duration="220" />
   <frame tileid="1251" duration="220" />
  </animation>
 </tile>
 <tile id="808">
  <animation>
   <frame tileid="808" duration="220" />
   <frame tileid="916" duration="220" />
   <frame tileid="923" duration="220" />
   <frame tileid="1028" duration="220" />
   <frame tileid="1035" duration="220" />
   <frame tileid="1140" duration="220" />
   <frame tileid="1147" duration="220" />
   <frame tileid="1252" duration="220" />
  </animation>
 </tile>
 <tile id="809">
  <animation>
   <frame tileid="809" duration="220" />
   <frame tileid="917" duration="220" />
   <frame tileid="924" duration="220" />
   <frame tileid="1029" duration="220" />
   <frame tileid="1036" duration="220" />
   <frame tileid="1141" duration="220" />
   <frame tileid="1148" duration="220" />
   <frame tileid="1253" duration="220" />
  </animation>
 </tile>
 <tile id="814" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="814" duration="140" />
   <frame tileid="815" duration="140" />
   <frame tileid="830" duration="140" />
   <frame tileid="831" duration="140" />
   <frame tileid="846" duration="140" />
   <frame tileid="847" duration="140" />
   <frame tileid="862" duration="140" />
   <frame tileid="863" duration="140" />
  </animation>
 </tile>
 <tile id="878" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="878" duration="60" />
   <frame tileid="879" duration="60" />
   <frame tileid="894" duration="60" />
   <frame tileid="895" duration="60" />
  </animation>
 </tile>
 <tile id="910" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="910" duration="60" />
   <frame tileid="911" duration="60" />
   <frame tileid="926" duration="60" />
   <frame tileid="927" duration="60" />
  </animation>
 </tile>
 <tile id="1166">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="12.8829,16.0 14.3644,12.4233 16.0,0.0 16.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1182">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.4306,16.0 9.5692,8.0 12.8829,0.0 16.0,0.0 16.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1196">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,16.0 12.4233,14.3644 16.0,12.8829 16.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1197">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,12.8829 8.0,9.5692 16.0,3.4306 16.0,16.0 0.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1198">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,3.4306 1.9411,1.9411 3.4306,0.0 16.0,0.0 16,16 0.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1212">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.1171,16.0 1.6356,12.4233 0.0,0.0 0.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1223">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,0.0 12.4233,1.6356 16.0,3.1171 16.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1224">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,3.1171 8.0,6.4308 16.0,12.5694 16.0,0.0 0.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1225">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.0,12.5694 1.9411,14.0589 3.4306,16.0 16.0,16.0 16,0 0.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1228">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="12.5694,16.0 6.4308,8.0 3.1171,0.0 0.0,0.0 0.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1241">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.4306,0.0 9.5692,8.0 12.8829,16.0 16.0,16.0 16.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1244">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,3.4306 14.0589,1.9411 12.5694,0.0 0.0,0.0 0,16 16.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1245">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,12.8829 8.0,9.5692 0.0,3.4306 0.0,16.0 16.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1246">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,16.0 3.5767,14.3644 0.0,12.8829 0.0,16.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1257">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="12.8829,0.0 14.3644,3.5767 16.0,16.0 16.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1258">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,12.5694 14.0589,14.0589 12.5694,16.0 0.0,16.0 0,0 16.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1259">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,3.1171 8.0,6.4308 0.0,12.5694 0.0,0.0 16.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1260">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.0,0.0 3.5767,1.6356 0.0,3.1171 0.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1274">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="12.5694,0.0 6.4308,8.0 3.1171,16.0 0.0,16.0 0.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1290">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.1171,0.0 1.6356,3.5767 0.0,16.0 0.0,0.0" />
   </object>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="Earth" type="mixed" tile="-1">
   <wangcolor name="Earth" color="#69ad54" tile="-1" probability="1" />
   <wangcolor name="Deep earth" color="#a86246" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="4" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="5" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="6" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="8" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="9" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="11" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="12" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="13" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="14" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="15" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="16" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="17" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="18" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="19" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="20" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="21" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="22" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="23" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="24" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="25" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="26" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="27" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="28" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="29" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="30" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="31" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="32" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="33" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="34" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="35" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="36" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="37" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="38" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="39" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="40" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="41" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="42" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="43" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="44" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="45" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="46" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="47" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="48" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="49" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="50" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="51" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="52" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="53" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="54" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="55" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="56" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="57" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="64" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="67" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="68" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="69" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="70" wangid="1,1,1,1,1,2,1,1" />
   <wangtile tileid="71" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="72" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="73" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="74" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="75" wangid="1,1,1,2,1,1,1,1" />
   <wangtile tileid="76" wangid="1,1,1,2,1,1,1,2" />
   <wangtile tileid="77" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="78" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="79" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="80" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="81" wangid="1,1,1,2,2,2,2,2" />
   <wangtile tileid="82" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="83" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="84" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="85" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="86" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="87" wangid="1,2,1,1,1,2,1,1" />
   <wangtile tileid="88" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="89" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="90" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="91" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="92" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="93" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="94" wangid="1,2,2,2,2,2,1,1" />
   <wangtile tileid="95" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="96" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="97" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="98" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="99" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="100" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="101" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="102" wangid="2,2,2,2,2,2,2,2" />
  </wangset>
  <wangset name="Back wall" type="edge" tile="-1">
   <wangcolor name="Back wall" color="#ad7ce8" tile="-1" probability="1" />
   <wangtile tileid="123" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="124" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="125" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="126" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="127" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="128" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="129" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="130" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="131" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="132" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="133" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="134" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="135" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="136" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="137" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="138" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="139" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="140" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="141" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="142" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="143" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="144" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="145" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="146" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="147" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="148" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
